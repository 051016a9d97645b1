import { SETTINGS } from "../../content/occasions.ts";
import { InputError, refuse } from "../../dice/errors.ts";
import { choice, flag, text } from "../../rules/fields.ts";
import { secondsIn } from "../../rules/game/time.ts";
import { openFight } from "../audience.ts";
import { defineAction, defineFeature } from "../feature.ts";
import { findNamed } from "../names.ts";
import { outdoorsOf, setOutside } from "../sites/position.ts";
import { SITES } from "../sites/state.ts";
import { begin, carryOn, halt, proceed } from "./advance.ts";
import { checkWandering, goTo } from "./going.ts";
import { span } from "./rest.ts";
import { formatTime } from "./time.ts";
import { dropLatest, unfinished } from "./unfinished.ts";

const NOTHING_UNFINISHED = "the party is not in the middle of anything";

export const timekeeping = defineFeature({
  timers: {
    wait: ({ state, say }) => say(`It is ${formatTime(state.clock.now)}.`),
    wandering: checkWandering,
  },
  courses: { wait: { lapses: true } },
  decisions: {
    wandering: ({ say }, _decision, answer) =>
      say(answer === "go on" ? "The party goes on." : "The party stops.", true),
  },
  actions: [
    defineAction({
      id: "wait",
      summary: "let time pass; the clock stops at anything that needs a decision",
      input: span,
      positional: 2,
      example: "3 turn",
      run: (play, { length, unit }) =>
        begin(play, length * secondsIn(unit, play.content), { kind: "wait", label: "waiting" }),
    }),
    defineAction({
      id: "decide",
      summary: "answer the question that stopped the clock, and carry on",
      input: { answer: text("one of its options") },
      positional: 1,
      example: '"light another"',
      run(play, input) {
        const { clock } = play.state;
        const decision = clock.decisions.shift();
        if (!decision) throw new InputError("there is nothing to decide");
        const isFree = Boolean(decision.facts?.free) && input.answer.trim() !== "";
        const answer = isFree
          ? input.answer
          : findNamed(
              "answer",
              decision.options.map((name) => ({ name })),
              input.answer,
            ).name;
        play.ruleset.decisions.get(decision.kind)?.(play, decision, answer);
        if (answer === "stop here") halt(play);
        else if (!openFight(play.state)) proceed(play);
      },
    }),
    defineAction({
      id: "resume",
      summary: "carry on with what was interrupted",
      input: {},
      positional: 0,
      example: "",
      run(play) {
        if (!carryOn(play)) throw new InputError(NOTHING_UNFINISHED);
      },
    }),
    defineAction({
      id: "abandon",
      summary: "give up what was interrupted last",
      input: {},
      positional: 0,
      example: "",
      run(play) {
        const { clock } = play.state;
        const [latest] = unfinished(clock);
        if (!latest) throw new InputError(NOTHING_UNFINISHED);
        halt(play);
        dropLatest(clock);
        play.say(`The party gives up ${latest.label}.`);
      },
    }),
    defineAction({
      id: "go",
      summary: "go to town, into the wilds or underground",
      input: {
        place: choice("where", SETTINGS),
        now: flag("skip the way out of a site, and its time; a town is then in the party's hex"),
      },
      positional: 1,
      example: "town",
      run(play, { place, now }) {
        refuse(play.ruleset.hooks.whyNotLeave(play.state));
        if (!now && play.ruleset.hooks.depart(play, place)) return;
        if (place === play.state.party.place && !(now && SITES.of(play.state).at))
          throw new InputError("the party is already there");
        const outside = place === "town" && play.state.party.place === "wilds" ? outdoorsOf(play) : undefined;
        goTo(play, place);
        setOutside(play.state, outside);
      },
    }),
  ],
});
