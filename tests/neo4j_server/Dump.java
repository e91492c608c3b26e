import java.nio.file.Path;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import com.fasterxml.jackson.databind.ObjectMapper;

/** Opens an imported database, with no network connector, and writes its graph as JSON. */
class Dump {
    public static void main(String[] arguments) throws Exception {
        var service = new DatabaseManagementServiceBuilder(Path.of(arguments[0]))
                .setConfig(GraphDatabaseSettings.udc_enabled, false)
                .setConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
                .build();
        try (var transaction = service.database("neo4j").beginTx()) {
            var rows = new java.util.ArrayList<Object>();
            for (var node : transaction.getAllNodes()) {
                var label = node.getLabels().iterator().next().name();
                rows.add(new Object[] {new String[] {label}, node.getAllProperties()});
            }
            for (var edge : transaction.getAllRelationships()) {
                Object start = edge.getStartNode().getProperty("ensue_id");
                Object end = edge.getEndNode().getProperty("ensue_id");
                rows.add(new Object[] {new Object[] {start, edge.getType().name(), end}, edge.getAllProperties()});
            }
            new ObjectMapper().writeValue(Path.of(arguments[1]).toFile(), rows);
        }
        Runtime.getRuntime().halt(0);
    }
}
