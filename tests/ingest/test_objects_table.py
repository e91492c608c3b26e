import pytest

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.ingest import Columns
from ensue.ingest.readers import objects
from ensue.ingest.reading import Reading


@pytest.fixture
def read(starter_kb):
    """What a table says of a wug."""

    def read(text, **columns):
        claims = objects.read(Reading(starter_kb, Upload("t.csv", text.encode()), Columns(**columns)))
        return {
            c.attribute or c.value: round(c.confidence if c.value != "no" else 1 - c.confidence, 2)
            if c.relation != "has_measure"
            else c.value
            for c in claims
            if c.noun == "wug"
        }

    return read


@pytest.mark.parametrize(
    ("table", "fragile", "flexible"),
    [
        ("Object,Fragile?,is_flexible,notes\n<b>Wugs</b>,Yes,no,nice", 0.97, 0.03),
        ("noun,breakable,stiffness\na wug,1,1\ndax,0,0", 0.97, 0.03),
        ("noun;fragile;flexible;soft\nwug;0,8;25%;n/a", 0.8, 0.25),
        ("noun,fragile,flexible\nwug,4,1\ndax,5,1", 0.75, 0.03),
        ("noun,fragile (1-7),flexible (%)\nwug,4,30", 0.5, 0.3),
        ("noun,property,holds\nwug,fragility,TRUE\nwug,not flexible,TRUE", 0.97, 0.03),
        ("rater,noun,property,rating (0-4)\na,wug,fragile,4\nb,wug,fragile,2\na,wug,flexible,1", 0.75, 0.25),
        ("noun,property\nwug,fragile\nwug,rigid", 0.97, 0.03),
        ('noun,properties\nwug,"fragile, not flexible"', 0.97, 0.03),
    ],
)
def test_properties_as_people_write_them(read, table, fragile, flexible):
    assert read(table) == {"fragile": fragile, "flexible": flexible}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("noun,mass,size\nwug,200-300 g,20 x 35 x 5 cm", {"mass": "0.2-0.3", "size": "0.35"}),
        ("noun,weight_g,width (mm),Height in cm\nwug,250,40,9", {"mass": "0.25", "size": "0.09"}),
        ("noun,weight,hardness (Mohs)\nwug,about 500g to 2 lbs,6", {"mass": "0.5-0.9072", "hardness": "6"}),
        ("noun,property,value,unit\nwug,mass,3,kg\nwug,material,wooden,", {"mass": "3", "wood": 0.9}),
        ("noun,made of\nwug,80% cotton / nylon (20%)", {"cotton": 0.8, "nylon": 0.2}),
        (
            "noun,category,parts,weight\nwug,Cups,lid and handles,heavy",
            {"cup": 0.9, "lid": 0.9, "handle": 0.9, "heavy": 0.97},
        ),
    ],
)
def test_materials_kinds_and_amounts(read, table, expected):
    assert read(table) == expected


def test_the_column_of_nouns_can_be_named(read):
    assert read("id,stimulus,soft\n1,wug,y", noun="stimulus") == {"soft": 0.97}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("noun,mass\nwug,250", "line 2: mass: '250' has no unit"),
        ("noun,mass\nwug,lots", "line 2: mass: cannot read 'lots'"),
        ("noun,mass\nwug,3 cm", "line 2: mass: 'cm' is not a unit of mass"),
        ("noun,size\nwug,9-2 cm", "line 2: size: in '9-2 cm', the lower number comes first"),
        ("noun,soft\nwug,1\ndax,kind of", "line 3: soft: cannot read 'kind of'"),
        ("noun,soft\nwug,1\ndax,3", "line 3: the scale of the rating 3 is not clear"),
        ("noun,soft (1-5)\nwug,6", "line 2: soft: 6 is outside the scale from 1 to 5"),
        ("noun,property,a,b\nwug,soft,1,0", "no column holds the value"),
        ("first,second\nwug,dax", "line 1: expected a header with a column of nouns"),
    ],
)
def test_an_unclear_table_is_refused(read, table, message):
    with pytest.raises(InputError, match=message):
        read(table)


def test_a_table_reaches_the_rules_and_names_what_it_left_out(load, kb):
    summary, _ = load("objects", "noun,material,fragile,colour\nwug,wax,yes,red\n")
    assert summary.skipped == {"'colour' is not a property; a knowledge file can add it": 1}
    assert kb.object("wug").known
    assert any(e.value == "broken" and e.probability > 0.5 for e in kb.effects("drop the wug").effects)
