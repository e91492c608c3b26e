import pytest

from ensue.reasoning.motion import nli

LEFT = "The well is to the left of the barn from Ida."
SEEN = "Ida watched the fox through the fence."
WITHIN = "Turin is in Italy. "


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        (LEFT, "The barn is to the right of the well from Ida.", "entailment"),
        (LEFT, "Ida is to the left of the barn from the well.", "contradiction"),
        ("The well is behind the barn from Ida.", "The barn is between Ida and the well.", "entailment"),
        ("The inn is down the lane from the mill.", "The mill is up the lane from the inn.", "entailment"),
        (SEEN, "Ida and the fox were on opposite sides of the fence.", "entailment"),
        (SEEN, "Ida and the fox were on the same side of the fence.", "contradiction"),
        ("Ida kissed Max behind the door.", "The door was between Ida and Max.", "contradiction"),
        (WITHIN + "Ida drove to Turin.", "Ida drove to Italy.", "entailment"),
        (WITHIN + "Ida drove to Italy.", "Ida drove to Turin.", "neutral"),
        (WITHIN + "Ida drove through Turin.", "Ida drove through Italy.", "neutral"),
        (WITHIN + "The farm is far from Italy.", "The farm is far from Turin.", "entailment"),
        ("Bern is not in Italy. Ida is phoning from Bern.", "Ida is in Italy.", "contradiction"),
        ("Ida sailed from Genoa to Malta via Naples.", "Ida sailed from Naples to Malta.", "entailment"),
        ("Ida praised the cook at the wedding.", "Ida was at the wedding.", "entailment"),
        ("Ida praised the cook at the wedding.", "The cook was at the wedding.", "neutral"),
        ("The kite is ten metres above the barn.", "The barn is 10 meters below the kite.", "entailment"),
        ("The kite is ten metres above the barn.", "The kite is 3 metres above the barn.", "contradiction"),
        ("Ida is wading across the river.", "Ida has crossed the river.", "neutral"),
        ("Ida met Max in front of the inn.", "Ida was in front of the inn.", "entailment"),
        ("The cat met the dog under the car.", "The dog under the car met the cat.", "entailment"),
        ("Ida touched the cup on the table.", "Ida was on the table.", "neutral"),
        ("Ida saw Max from the bus.", "Ida was in the bus.", "entailment"),
        ("Ida ran into the shed and came back.", "Ida is in the shed.", "contradiction"),
        ("Ida lives near the mill.", "Ida is near the mill.", "neutral"),
        ("The child climbed the ladder.", "The child was on the ladder.", "entailment"),
    ],
)
def test_viewpoints_regions_and_routes(starter_kb, premise, hypothesis, label):
    assert nli(starter_kb, premise, hypothesis).label == label


@pytest.mark.parametrize(
    ("premise", "label"),
    [
        ("Ida knocked the vase off the shelf.", "neutral"),
        ("Ida dropped the vase but it did not break.", "contradiction"),
        ("Ida smashed the vase.", "entailment"),
    ],
)
def test_a_likely_effect_is_not_an_entailment(starter_kb, premise, label):
    assert nli(starter_kb, premise, "The vase is broken.").label == label
