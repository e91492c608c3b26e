// One effect or requirement, which opens to show who says so.

import { badge, count, firstFew, html, link, note, probability, quoted } from "./elements.js";
import { roleName, withoutRoles } from "./wording.js";

const FIRST_QUOTES = 5;
const NOT_PEOPLE = ["model-labelled", "simulated"];
const STANCES = { asserts: "says", denies: "denies", overrules: "corrects" };
const CLAIMS = `MATCH (a:Action {verb: $verb})<-[:ABOUT]-(c:Claim {attribute: $attribute})
RETURN a.name AS action, c.stance AS stance, c.value AS value, c.text AS text, c.source AS source`;

// `sources` maps each source's name to its record.
export function fact(effect, required, { verb, roles }, sources) {
  const typed = [roleName(effect.role, roles), effect.attribute, effect.value].join(" · ");
  const parameters = JSON.stringify({ verb, attribute: effect.attribute });
  return html(
    "details",
    { class: required ? "fact required" : "fact" },
    html(
      "summary",
      {},
      html(
        "span",
        { class: "words" },
        html("span", {}, withoutRoles(effect.text, roles), required && !effect.hard && badge("typically"), !!effect.when && badge(`if ${effect.when}`)),
        html("small", {}, typed),
      ),
      probability(effect.probability),
    ),
    ruleNote(effect, roles),
    votes(effect, sources),
    effect.sources.map((name) => sourceNote(name, sources)),
    firstFew(effect.evidence.filter((each) => !isByModel(each.source, sources) || !effect.sources.includes(each.source)), FIRST_QUOTES, quote),
    effect.claims > effect.evidence.length &&
      note(
        `Only ${effect.evidence.length} of ${count(effect.claims, "claim")} are quoted here. `,
        link("query", { language: "cypher", query: CLAIMS, parameters }, "Query them all"),
      ),
    note(link("state", { name: `${effect.attribute} ${effect.value}` }, "Other actions that cause or need this state")),
  );
}

export const ruleNote = ({ rule, because }, roles) =>
  !!rule && note(withoutRoles(`By the rule ${quoted([rule])}${because.length ? `, since ${because.join("; ")}` : ""}.`, roles));

export function sourceNote(name, sources) {
  const { origin, license, credit } = sources.get(name) ?? {};
  const about = [NOT_PEOPLE.includes(origin) && `${origin}, not by people`, license && `licence ${license}`, origin === "public" && credit];
  return note([`Source: ${name}`, ...about].filter(Boolean).join("; "), ".");
}

const isByModel = (name, sources) => NOT_PEOPLE.includes(sources.get(name)?.origin);

// The graph counts a model-labelled source as a voter, and a reader would take that for a person.
function votes({ support, against, voters, evidence, sources: backing }, sources) {
  const byModel = evidence.filter(({ source }) => isByModel(source, sources));
  const models = [...new Map(byModel.map(({ source, contributor }) => [contributor || source, source])).values()];
  const modelsFor = Math.min(support, models.filter((source) => backing.includes(source)).length);
  const modelsAgainst = Math.min(against, models.length - modelsFor);
  const people = voters - modelsFor - modelsAgainst;
  if (people <= 0 || !evidence.length) return null;
  return note(`${support - modelsFor} of ${count(people, "contributor")} for it, ${against - modelsAgainst} against.`);
}

function quote({ text, says, source, contributor }) {
  const [stance, ...state] = says.split(" ");
  const said = `${STANCES[stance] ?? stance}: ${state.join(" ")}`;
  return html("blockquote", {}, text || said, html("small", {}, [source, contributor, text && said].filter(Boolean).join(" · ")));
}
