import { armorHit, armorRepair, enemyArmor } from "./armor/rules.ts";
import { baseRules } from "./base/index.ts";
import { caveCross, cavePassage } from "./caves/passage.ts";
import { classicAttack, duel } from "./combat/classic.ts";
import { martialExchange } from "./combat/dodge-and-block.ts";
import type { Rule } from "./define-rule.ts";
import { craft } from "./downtime/craft.ts";
import { blessHolyWater, hastenRecovery, sanctifyChurch, transferCurse, treatDisease } from "./downtime/rites.ts";
import { identifyScroll, useScroll } from "./downtime/scrolls.ts";
import { enduranceRules } from "./endurance/index.ts";
import { backgroundTrait, birthTrait, character } from "./generators/character.ts";
import { dragon } from "./generators/dragon.ts";
import { school, schoolComponent } from "./generators/school.ts";
import { ghostCandle, ghostGuts, ghostLand, haunting } from "./ghosts/ghosts.ts";
import { graleiBomb } from "./gralei/bombs.ts";
import { graleiDemoniac, graleiHero, graleiSage } from "./gralei/champions.ts";
import { graleiFlock, graleiHook } from "./gralei/flock.ts";
import { damageThreshold, sonicScreech } from "./gralei/traits.ts";
import { drainCast } from "./magic/drain.ts";
import { hellfire } from "./magic/hellfire.ts";
import { lexestinCast, lexestinDamage } from "./magic/lexestin-spells.ts";
import { lexestinDraw, lexestinGather } from "./magic/lexestin-words.ts";
import { manaCast, manaResist, mirrorImage } from "./magic/mana-dice.ts";
import { pendulum } from "./magic/pendulum.ts";
import { castDown, conjoinedDreaming, illuminate, stealFortune } from "./magic/rituals.ts";
import { eatBrain, memorize, sageSource } from "./magic/wizards.ts";
import { dwale, poultice, ritualWeapon, starChart } from "./medicine/medicine.ts";
import { partialSave } from "./saves/partial.ts";
import { singleSave } from "./saves/single.ts";
import { ghostTouch, soulStep, straySpirit } from "./souls/soul.ts";

/** Every rule that comes with Houserule, by subject. */
export const RULES_BY_SUBJECT: Readonly<Record<string, readonly Rule[]>> = {
  Combat: [classicAttack, duel, martialExchange, armorHit, armorRepair, enemyArmor, ...enduranceRules],
  Saves: [singleSave, partialSave],
  Caves: [cavePassage, caveCross],
  Spells: [manaCast, manaResist, mirrorImage, drainCast, hellfire, pendulum],
  Lexestins: [lexestinGather, lexestinDraw, lexestinCast, lexestinDamage],
  Rituals: [illuminate, conjoinedDreaming, castDown, stealFortune],
  Medicine: [poultice, starChart, dwale, ritualWeapon],
  Downtime: [
    craft,
    identifyScroll,
    useScroll,
    blessHolyWater,
    hastenRecovery,
    treatDisease,
    transferCurse,
    sanctifyChurch,
  ],
  Wizards: [sageSource, school, schoolComponent, memorize, eatBrain],
  "Souls and ghosts": [soulStep, straySpirit, ghostTouch, ghostLand, ghostCandle, haunting, ghostGuts],
  Gralei: [graleiFlock, graleiSage, graleiDemoniac, graleiHero, graleiBomb, graleiHook, sonicScreech, damageThreshold],
  "Characters and dragons": [character, birthTrait, backgroundTrait, dragon],
  "Base game": baseRules,
};

export const RULES: readonly Rule[] = Object.values(RULES_BY_SUBJECT).flat();
