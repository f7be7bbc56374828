package charnel.sheet.describe;

import charnel.chance.Dice;
import charnel.content.Catalogue;
import charnel.content.basic.CaseTable;
import charnel.content.basic.Element;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.text.English;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** Effects as verb phrases, at one potency: "deals 2-8 fire damage". */
record EffectWords(Catalogue catalogue, int potency) {
    private static final BiFunction<EffectWords, Effect, String> TABLE = new CaseTable<Effect, EffectWords, String>(
                    Effect.class)
            .on(Effect.Damage.class, EffectWords::damage)
            .on(Effect.Afflict.class, EffectWords::afflict)
            .on(Effect.Summon.class, EffectWords::summon)
            .on(Effect.Cure.class, EffectWords::cure)
            .on(Effect.Flash.class, EffectWords::flash)
            .on(Effect.MakeCloud.class, EffectWords::cloud)
            .on(Effect.Enchant.class, (words, effect) -> enchant(effect))
            .on(Effect.Push.class, (words, effect) -> push(effect.tiles()))
            .on(Effect.Heal.class, (words, effect) -> "heals " + words.span(effect.dice(), effect.growth()) + " HP")
            .on(
                    Effect.RestoreMagic.class,
                    (words, effect) -> "restores " + words.span(effect.dice(), effect.growth()) + " MP")
            .on(
                    Effect.Hurl.class,
                    (words, effect) ->
                            "throws something loose for " + words.span(effect.dice(), effect.growth()) + " damage")
            .on(
                    Effect.Topple.class,
                    (words, effect) ->
                            "topples something for " + words.span(effect.dice(), effect.growth()) + " damage")
            .on(Effect.Fright.class, (words, effect) -> "kills anyone under " + effect.belowPercent() + "% of their HP")
            .on(
                    Effect.RaiseDead.class,
                    (words, effect) -> "raises corpses as allies for " + Paragraphs.turns(effect.turns()))
            .on(
                    Effect.Reshape.class,
                    (words, effect) -> "turns bare floor to " + effect.terrain().label())
            .on(
                    Effect.Noise.class,
                    (words, effect) -> "makes a noise that carries " + English.count(effect.radius(), "tile"))
            .always(Effect.Torment.class, "halves the HP of the living")
            .always(Effect.Blink.class, "blinks to a random tile in sight")
            .always(Effect.Teleport.class, "teleports to a random far tile")
            .always(Effect.Leap.class, "leaps to the target")
            .always(Effect.Swap.class, "changes places with the user")
            .always(Effect.Strike.class, "strikes a blow")
            .always(Effect.Polymorph.class, "turns a monster into a living one of like strength")
            .always(Effect.Perish.class, "kills outright")
            .always(Effect.Dig.class, "tunnels through rock")
            .always(Effect.Apport.class, "fetches the items that lie there")
            .always(Effect.RevealMap.class, "maps the floor")
            .always(Effect.GainLevel.class, "gives an experience level")
            .always(Effect.RemoveCurse.class, "lifts the curse from everything carried")
            .always(Effect.Identify.class, "identifies a chosen item")
            .always(Effect.Rebrand.class, "gives a chosen weapon a new brand")
            .always(Effect.Recharge.class, "refills a chosen wand or tool")
            .always(Effect.Engrave.class, "lays to rest a ghost or haunt that was seen on this floor")
            .always(Effect.Misplace.class, "moves a carried item elsewhere on the floor")
            .always(Effect.SlamDoors.class, "opens and slams the doors nearby")
            .complete();

    /** All of them in one phrase. Semicolons part those that have commas of their own. */
    String of(List<Effect> effects) {
        List<String> phrases = withoutRepeatedVerbs(withBlowsCounted(effects));
        return phrases.stream().anyMatch(phrase -> phrase.contains(",") || phrase.contains(" and "))
                ? String.join("; ", phrases)
                : English.list(phrases);
    }

    /** "Deals this and that", not "deals this and deals that". */
    private static List<String> withoutRepeatedVerbs(List<String> phrases) {
        List<List<String>> runs = new ArrayList<>();
        String previous = null;
        for (String phrase : phrases) {
            String verb = phrase.substring(0, phrase.indexOf(' ') + 1);
            if (verb.equals(previous)) {
                runs.get(runs.size() - 1).add(phrase.substring(verb.length()));
            } else {
                runs.add(new ArrayList<>(List.of(phrase)));
            }
            previous = verb;
        }
        return runs.stream().map(English::list).toList();
    }

    /** "Strikes 3 blows", not "strikes a blow" three times. */
    private List<String> withBlowsCounted(List<Effect> effects) {
        int blows = Collections.frequency(effects, new Effect.Strike());
        return effects.stream()
                .map(effect -> blows > 1 && effect instanceof Effect.Strike
                        ? "strikes " + blows + " blows"
                        : TABLE.apply(this, effect))
                .distinct()
                .toList();
    }

    private String cure(Effect.Cure cure) {
        return cure.statuses().isEmpty()
                ? "ends every harmful status"
                : "ends being "
                        + English.either(
                                cure.statuses().stream().map(this::status).toList());
    }

    private String flash(Effect.Flash flash) {
        return "leaves whatever sees it " + status(flash.status()) + " for " + Paragraphs.turns(flash.turns())
                + ", or for good when adjacent";
    }

    private String cloud(Effect.MakeCloud cloud) {
        return "leaves a cloud (" + catalogue.clouds().get(cloud.cloud()).name() + ") for "
                + Paragraphs.turns(cloud.turns());
    }

    private static String enchant(Effect.Enchant enchant) {
        return "gives " + English.signed(enchant.amount()) + " to a chosen "
                + (enchant.category() == ItemCategory.ARMOUR ? "piece of armour" : "weapon") + " and lifts its curse";
    }

    private static String push(int tiles) {
        return (tiles > 0 ? "pushes back " : "drags closer by ") + English.count(Math.abs(tiles), "tile");
    }

    private String damage(Effect.Damage damage) {
        return "deals " + span(damage.dice(), damage.growth()) + " " + damageOf(damage.element())
                + (damage.ignoresAc() ? " that ignores AC" : "")
                + (damage.leech() ? ", half of which heals the user" : "");
    }

    static String damageOf(Element element) {
        return switch (element) {
            case ELECTRICITY -> "electrical damage";
            case NEGATIVE -> "negative energy damage";
            case HOLY -> "holy damage to the undead and demons";
            case DISPEL -> "damage to the undead";
            default -> Ids.of(element) + " damage";
        };
    }

    private String afflict(Effect.Afflict afflict) {
        boolean certain = afflict.chance() == 0 || afflict.chance() == 100;
        String verb = catalogue.statuses().get(afflict.status()).harmful() ? "inflicts" : "grants";
        return verb + " \"" + status(afflict.status()) + "\" for "
                + Paragraphs.turns(afflict.turns().grown(afflict.growth(), potency))
                + (certain ? "" : " (" + afflict.chance() + "% chance)")
                + (afflict.resistible() ? " unless will resists" : "");
    }

    private String summon(Effect.Summon summon) {
        List<MonsterKind> kinds = summon.monsters().stream()
                .distinct()
                .map(catalogue.monsters()::get)
                .toList();
        String who = summon.count().max() == 1
                ? English.either(kinds.stream().map(MonsterKind::indefinite).toList())
                : Paragraphs.span(summon.count()) + " "
                        + English.either(kinds.stream()
                                .map(kind -> English.plural(kind.name()))
                                .toList());
        return "summons " + who + " for " + Paragraphs.turns(summon.turns()) + " (at most " + summon.limit()
                + " at a time" + (summon.grows() ? ", and as strong as the caller" : "") + ")";
    }

    private String status(String id) {
        return catalogue.statuses().get(id).name();
    }

    private String span(Dice dice, int growth) {
        return Paragraphs.span(dice.grown(growth, potency));
    }
}
