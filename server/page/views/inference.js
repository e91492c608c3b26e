// Inference by imagination: the clips, or the states, that show why a hypothesis follows or does not.

import { isWorthPlaying, player } from "../clips.js";
import { bullets, card, html, note, quoted, sentenceCase, verdict } from "../elements.js";
import { ask, schema } from "../requests.js";
import { stateWords } from "../wording.js";

const pair = (premise, hypothesis) => ({ premise, hypothesis });

export const examples = [
  ["might be", pair("The person approached the chair.", "The person moved to the left.")],
  ["must be", pair("The person carried the box to the table.", "The box approached the table.")],
  ["cannot be", pair("The person picked up the cup.", "The person put down the cup.")],
  ["a change of state", pair("Ann melted the butter.", "The butter is liquid.")],
];

const LABELS = {
  entailment: ["good", "If the premise is true, so is the hypothesis."],
  contradiction: ["bad", "If the premise is true, the hypothesis is not."],
  neutral: ["", "The premise can be true with the hypothesis, and without it."],
  unknown: ["", "Ensue does not understand enough of these sentences to tell."],
};

export async function answer({ premise = "", hypothesis = "" }, signal) {
  const found = await ask("nli", { premise, hypothesis }, signal);
  const [tone, meaning] = LABELS[found.label];
  const ofStates = found.basis === "state";
  return [
    verdict(
      sentenceCase(found.label),
      tone,
      html("p", {}, meaning),
      found.unknown_words.length > 0 && note(`Not known: ${quoted(found.unknown_words)}.`),
      Object.entries(found.read_as).map(([word, other]) => note(`${quoted([word])} is read as ${quoted([other])}.`)),
      !!found.reading && note(`Reading: ${found.reading}.`),
    ),
    ofStates && html("div", { class: "columns" }, await states("After the premise", premise, signal), await states("The hypothesis says", hypothesis, signal)),
    html("div", { class: "columns clips" }, clips(found, premise, hypothesis).filter(([, rows]) => rows?.length && (!ofStates || isWorthPlaying(rows))).map(clip)),
  ];
}

// Each as [title, rows, caption].
function clips({ label, basis, example, counterexample }, premise, hypothesis) {
  const [shown, claimed] = [premise, hypothesis].map((sentence) => quoted([sentence]));
  if (basis === "state") return [["Imagined", label === "contradiction" ? (counterexample ?? example) : example, `One way for ${shown}`]];
  const against = ["Counter-example", counterexample, `${shown} is true here, and ${claimed} is false.`];
  if (label === "contradiction") return [["Why not", counterexample ?? example, `${against[2]} So it is in all, or nearly all, of the imagined scenes.`]];
  return [["Imagined", example, `${shown} is true here, and so is ${claimed}`], ...(label === "neutral" ? [against] : [])];
}

const clip = ([title, rows, caption]) => card(title, note(caption), player(rows, title));

async function states(title, sentence, signal) {
  const [checked, vocabulary] = await Promise.all([ask("check", { sentences: [sentence] }, signal), schema()]);
  const said = Object.entries(checked.states[0])
    .filter(([, state]) => Object.keys(state).length)
    .map(([entity, state]) => [html("b", {}, entity), " ", Object.entries(state).map((each) => stateWords(vocabulary.states, ...each)).join(", ")]);
  return card(title, said.length ? bullets(said) : html("p", {}, sentence));
}
