import json
import os
import subprocess
from pathlib import Path

from ensue.kb import Claim, Source
from ensue.kb.exports.exporting import export

from .comparing import in_store


def test_neo4j_admin_imports_the_csv_export(server, kitchen, tmp_path):
    awkward = ' a;b, "c"\\"\r\n\td\\'
    kitchen.load(
        Source("one; two", 'MIT; "or" | BSD'), [Claim("zap", awkward, "causes", "patient", text=awkward)]
    )
    export(kitchen, "neo4j-csv", folder := tmp_path / "export")
    (tmp_path / "conf").mkdir()
    (tmp_path / "conf" / "neo4j.conf").write_text(
        "dbms.usage_report.enabled=false\ndb.tx_log.preallocate=false\n"
    )

    def java(*arguments):
        command = [
            "java",
            "-cp",
            f"{os.environ['ENSUE_TEST_NEO4J_JARS']}/*",
            "-XX:TieredStopAtLevel=1",
            *arguments,
        ]
        home = {"NEO4J_HOME": str(tmp_path), "NEO4J_CONF": str(tmp_path / "conf")}
        done = subprocess.run(command, cwd=folder, env=os.environ | home, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    java("org.neo4j.cli.AdminTool", "database", "import", "full", "@import.args")
    java(Path(__file__).with_name("Dump.java"), tmp_path, tmp_path / "graph.json")
    imported = json.loads((tmp_path / "graph.json").read_bytes())
    assert sorted(json.dumps(element, sort_keys=True) for element in imported) == in_store(kitchen)
