from ensue.cli.timeline import print_timeline
from ensue.reasoning import check_story


def test_a_long_story_shows_every_conflict_and_its_cause_in_few_rows(starter_kb, capsys, monkeypatch):
    monkeypatch.setenv("ENSUE_READER", "off")
    filler = ["Ann smiled."] * 50
    story = ["Ann ate the apple.", *filler, "Ann sliced the apple.", *filler]
    story += ["Ann unplugged the lamp.", "Ann turned on the lamp."]
    print_timeline(check_story(starter_kb, story))
    printed = capsys.readouterr().out
    rows = {line.split()[0]: line for line in printed.splitlines()}
    assert "apple: needs presence present!" in rows["52"] and "lamp: needs power powered!" in rows["104"]
    assert "presence absent" in printed and "power unpowered" in printed
    assert len(printed.splitlines()) < 25 and "8 of 104 sentences" in printed
