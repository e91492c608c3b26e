"""The views that answer in words and pictures."""

import re
from itertools import combinations

from playwright.sync_api import expect

APPLE = ["Tom washed the apple.", "He ate the apple.", "He sliced the apple."]


def opened(page, words):
    fact = page.locator(".fact", has_text=words).first
    fact.locator("summary").press("Enter")
    return fact


def test_the_starter_is_model_labelled_and_no_contributor(page, visit):
    visit("effects", action="cut the cucumber")
    fact = opened(page, "pieces · many")
    expect(fact).to_contain_text("Source: starter; model-labelled, not by people; licence Apache-2.0.")
    expect(fact).not_to_contain_text("contributor")


def test_people_are_counted_apart_and_all_their_words_can_be_read(page, visit):
    visit("effects", action="wash the zarf")
    fact = opened(page, "cleanliness · clean")
    expect(fact).to_contain_text("15 of 15 contributors for it, 0 against.")
    fact.get_by_role("button", name="Show all 15").press("Enter")
    expect(fact.locator("blockquote")).to_have_count(15)
    expect(fact.locator("blockquote").nth(5)).to_be_focused()
    fact = opened(page, "wetness · wet")
    expect(fact).to_contain_text("of 251 claims are quoted here")
    fact.get_by_role("link", name="Query them all").press("Enter")
    expect(page.get_by_role("cell", name="soaked 249", exact=True)).to_be_visible()


def test_a_denied_action_does_not_happen(page, visit):
    visit("effects", action="do not cut the cucumber")
    expect(page.locator("#result h2")).to_have_text(["The action does not happen"])
    page.locator("#result a").press("Enter")
    expect(page.locator(".subject h2")).to_have_text("cut cucumber")


def test_feasibility_is_shown_with_its_obstacle(page, visit):
    visit("effects", action="fold the rock")
    expect(page.locator(".verdict.bad")).to_contain_text("It cannot be done")
    expect(page.locator(".verdict.bad p").first).to_contain_text("rock")
    expect(page.locator(".fact")).to_have_count(0)
    visit("effects", action="heat the ice")
    expect(page.locator(".badge.good", has_text="can be done")).to_be_visible()
    expect(opened(page, "solidity · liquid")).to_contain_text("By the rule")


def test_a_guess_is_marked_and_offers_the_spelling(page, visit):
    visit("effects", action="open the dor")
    expect(page.locator(".verdict", has_text="This is a guess")).to_contain_text("does not know “dor”")
    page.get_by_role("link", name="door", exact=True).press("Enter")
    expect(page.get_by_role("textbox", name="Action")).to_have_value("open the door")


def test_unnamed_roles_have_plain_names(page, visit):
    visit("effects", action="pour")
    text = page.locator("#result").text_content()
    assert "the new place" in text and "patient" not in text and "destination" not in text


def test_a_state_in_the_graph_leads_to_its_causes(page, visit):
    visit("effects", action="open the door")
    page.locator(".graph:visible a", has=page.locator(".node", has_text="unlocked")).press("Enter")
    expect(page.locator(".subject h2")).to_have_text("unlocked")
    page.locator(".card", has_text="Caused by").get_by_role("link", name="unlock", exact=True).press("Enter")
    expect(page.get_by_role("textbox", name="Action")).to_have_value("unlock")


def test_a_conflict_is_marked_with_its_cause(page, visit):
    visit("story")
    page.get_by_role("textbox", name="Story").fill(" ".join(APPLE))
    page.keyboard.press("Control+Enter")
    expect(page.locator(".timeline .conflict .sentence")).to_have_text(APPLE[2])
    expect(page.locator(".timeline .because mark")).to_have_text("gone")
    expect(page.locator(".verdict h2")).to_have_text("Impossible")


def test_a_long_story_opens_at_all_its_conflicts(page, visit):
    filler = [f"Ann {verb} the window." for verb in ("opened", "closed") * 30]
    story = [
        *APPLE[:2],
        *filler,
        "Tom sliced the apple.",
        *filler,
        "Ann unplugged the lamp.",
        "She turned the lamp on.",
    ]
    page.set_viewport_size({"width": 390, "height": 800})
    visit("story", text="\n".join(story))
    expect(page.locator(".timeline .conflict .number")).to_have_text(["63", "125"])
    expect(page.locator(".timeline .because .number")).to_have_text(["2", "124"])
    size = page.locator(".timeline").bounding_box()
    assert size["width"] < 390 and size["height"] < 1000
    page.get_by_role("button", name="Go to 125").press("Enter")
    expect(page.locator("[data-number='125']")).to_be_focused()
    page.get_by_role("button", name="Show sentences 3 to 61").press("Enter")
    expect(page.locator("[data-number='3']")).to_be_focused()
    expect(page.locator("[data-number='4'] .change")).to_have_text("window closed")
    page.get_by_role("combobox", name="Follow").select_option("apple")
    expect(page.locator(".timeline .change", has_text="window")).to_have_count(0)


def test_strict_mode_suggests_the_missing_step_and_is_kept_in_the_address(page, visit):
    visit("story", text="Pick up the apple.\nWalk to the fridge.\nPut the apple in the fridge.")
    expect(page.locator(".verdict h2")).to_have_text("Possible")
    page.get_by_role("checkbox", name="Strict").check()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".timeline .missing")).to_contain_text("Open the fridge.")
    expect(page.locator(".verdict.good")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("checkbox", name="Strict")).to_be_checked()


def test_an_object_leads_to_its_material_and_to_what_can_be_done(page, visit):
    visit("object", noun="mug")
    expect(page.locator("dl")).to_contain_text(re.compile(r"Usual mass\d+ to \d+ g"))
    assert float(page.locator(".property", has_text="brittle").locator(".figure").text_content()) > 0.5
    page.get_by_role("link", name="break", exact=True).press("Enter")
    expect(page.locator(".subject h2")).to_have_text("break mug")
    page.get_by_role("link", name="More about").press("Enter")
    page.locator("dl").get_by_role("link", name="ceramic").press("Enter")
    expect(page.locator(".subject h2")).to_have_text("ceramic")


def test_a_plan_leads_to_its_timeline(page, visit):
    visit(
        "plan", scene="The milk is in the closed fridge. There is a table.", goal="The milk is on the table."
    )
    expect(page.locator(".steps li").first).to_contain_text("the fridge")
    page.get_by_role("link", name="See what each step changes").press("Enter")
    expect(page.locator(".verdict h2")).to_have_text("Possible")
    expect(page.locator(".timeline li").last).to_contain_text("on table")


def test_the_imagined_clip_and_the_counter_example_play(page, visit):
    visit("inference")
    expect(page.locator("#result h2")).to_have_text(["Neutral", "Imagined", "Counter-example"])
    card = page.locator(".card", has_text="Counter-example")
    person = card.locator(".track[data-label=person] g").first
    start = person.get_attribute("transform")
    card.get_by_role("slider").press("End")
    expect(person).not_to_have_attribute("transform", start)
    end = person.get_attribute("transform")
    card.get_by_role("button", name="Play").press("Enter")
    expect(person).not_to_have_attribute("transform", end)


def test_things_have_the_colours_that_the_sentence_gives(page, visit):
    visit("inference", premise="The red car passed the blue car.", hypothesis="The red car moved.")
    boxes = page.locator(".stage").first.locator("rect").all()
    fills = [box.evaluate("box => getComputedStyle(box).fill") for box in boxes]
    assert fills == ["rgb(255, 0, 0)", "rgb(0, 0, 255)"]


def test_a_contradiction_has_one_clip_and_a_change_of_state_has_words(page, visit):
    visit("inference", premise="The person picked up the cup.", hypothesis="The person put down the cup.")
    expect(page.locator("#result h2")).to_have_text(["Contradiction", "Why not"])
    visit("inference", premise="Ann melted the butter.", hypothesis="The butter is solid.")
    expect(page.locator(".card", has_text="After the premise")).to_contain_text("liquid")
    expect(page.locator(".card", has_text="The hypothesis says")).to_contain_text("solid")
    expect(page.locator(".stage")).to_have_count(0)


def test_labels_are_whole_apart_and_large_enough_in_every_frame(page, visit):
    page.set_viewport_size({"width": 390, "height": 800})
    visit(
        "inference", premise="The person carried the box to the washing machine.", hypothesis="The box moved."
    )
    slider, stage = page.get_by_role("slider").first, page.locator(".stage").first
    boxes = "s => [s, ...s.querySelectorAll('text')].map(each => each.getBoundingClientRect().toJSON())"
    for share in (0, 0.25, 0.5, 0.75, 1):
        slider.evaluate(
            "(s, share) => { s.value = share * s.max; s.dispatchEvent(new Event('input')) }", share
        )
        frame, *labels = stage.evaluate(boxes)
        assert len(labels) == 3
        for each in labels:
            assert frame["left"] - 2 <= each["left"] and each["right"] <= frame["right"] + 2
            assert each["height"] >= 12
        for a, b in combinations(labels, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert across <= 0 or down <= 4  # the halo may touch
