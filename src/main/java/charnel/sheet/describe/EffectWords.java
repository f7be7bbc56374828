package charnel.sheet.describe;

import charnel.chance.Dice;
import charnel.content.Catalogue;
import charnel.content.basic.Element;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.text.English;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Effects as verb phrases, at one potency: "deals 2-8 fire damage". */
record EffectWords(Catalogue catalogue, int potency) {
    private static final Map<Class<? extends Effect>, String> PLAIN = Map.ofEntries(
            Map.entry(Effect.Torment.class, "halves the HP of the living"),
            Map.entry(Effect.Blink.class, "blinks to a random tile in sight"),
            Map.entry(Effect.Teleport.class, "teleports to a random far tile"),
            Map.entry(Effect.Leap.class, "leaps to the target"),
            Map.entry(Effect.Swap.class, "changes places with the user"),
            Map.entry(Effect.Strike.class, "strikes a blow"),
            Map.entry(Effect.Polymorph.class, "turns a monster into a living one of like strength"),
            Map.entry(Effect.Perish.class, "kills outright"),
            Map.entry(Effect.Dig.class, "tunnels through rock"),
            Map.entry(Effect.Apport.class, "fetches the items that lie there"),
            Map.entry(Effect.RevealMap.class, "maps the floor"),
            Map.entry(Effect.GainLevel.class, "gives an experience level"),
            Map.entry(Effect.RemoveCurse.class, "lifts the curse from everything carried"),
            Map.entry(Effect.Identify.class, "identifies a chosen item"),
            Map.entry(Effect.Rebrand.class, "gives a chosen weapon a new brand"),
            Map.entry(Effect.Recharge.class, "refills a chosen wand or tool"),
            Map.entry(Effect.Engrave.class, "lays to rest a ghost or haunt that was seen on this floor"),
            Map.entry(Effect.Misplace.class, "moves a carried item elsewhere on the floor"),
            Map.entry(Effect.SlamDoors.class, "opens and slams the doors nearby"));

    /** All of them in one phrase. Semicolons part those that have commas of their own. */
    String of(List<Effect> effects) {
        List<String> phrases =
                withoutRepeatedVerbs(effects.stream().map(this::of).toList());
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

    private String of(Effect effect) {
        return amounts(effect)
                .or(() -> states(effect))
                .or(() -> changes(effect))
                .orElseGet(() -> Objects.requireNonNull(PLAIN.get(effect.getClass())));
    }

    private Optional<String> amounts(Effect effect) {
        if (effect instanceof Effect.Damage damage) {
            return Optional.of(damage(damage));
        }
        if (effect instanceof Effect.Heal heal) {
            return Optional.of("heals " + span(heal.dice(), heal.growth()) + " HP");
        }
        if (effect instanceof Effect.RestoreMagic magic) {
            return Optional.of("restores " + span(magic.dice(), magic.growth()) + " MP");
        }
        if (effect instanceof Effect.Hurl hurl) {
            return Optional.of("throws something loose for " + span(hurl.dice(), hurl.growth()) + " damage");
        }
        if (effect instanceof Effect.Topple topple) {
            return Optional.of("topples something for " + span(topple.dice(), topple.growth()) + " damage");
        }
        return effect instanceof Effect.Fright fright
                ? Optional.of("kills anyone under " + fright.belowPercent() + "% of their HP")
                : Optional.empty();
    }

    private Optional<String> states(Effect effect) {
        if (effect instanceof Effect.Afflict afflict) {
            return Optional.of(afflict(afflict));
        }
        if (effect instanceof Effect.Cure cure) {
            return Optional.of(
                    cure.statuses().isEmpty()
                            ? "ends every harmful status"
                            : "ends being "
                                    + Paragraphs.either(cure.statuses().stream()
                                            .map(this::status)
                                            .toList()));
        }
        if (effect instanceof Effect.Flash flash) {
            return Optional.of("leaves whatever sees it " + status(flash.status()) + " for "
                    + Paragraphs.turns(flash.turns()) + ", or for good when adjacent");
        }
        return effect instanceof Effect.RaiseDead raise
                ? Optional.of("raises corpses as allies for " + Paragraphs.turns(raise.turns()))
                : Optional.empty();
    }

    private Optional<String> changes(Effect effect) {
        if (effect instanceof Effect.Summon summon) {
            return Optional.of(summon(summon));
        }
        if (effect instanceof Effect.Push push) {
            return Optional.of((push.tiles() > 0 ? "pushes back " : "drags closer by ")
                    + English.count(Math.abs(push.tiles()), "tile"));
        }
        if (effect instanceof Effect.MakeCloud cloud) {
            return Optional.of("leaves a cloud ("
                    + catalogue.clouds().get(cloud.cloud()).name() + ") for " + Paragraphs.turns(cloud.turns()));
        }
        if (effect instanceof Effect.Reshape reshape) {
            return Optional.of("turns bare floor to " + reshape.terrain().label());
        }
        if (effect instanceof Effect.Noise noise) {
            return Optional.of("makes a noise that carries " + English.count(noise.radius(), "tile"));
        }
        return effect instanceof Effect.Enchant enchant
                ? Optional.of("gives " + English.signed(enchant.amount()) + " to a chosen "
                        + (enchant.category() == ItemCategory.ARMOUR ? "piece of armour" : "weapon")
                        + " and lifts its curse")
                : Optional.empty();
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
                ? Paragraphs.either(kinds.stream().map(MonsterKind::indefinite).toList())
                : Paragraphs.span(summon.count()) + " "
                        + Paragraphs.either(kinds.stream()
                                .map(kind -> English.plural(kind.name()))
                                .toList());
        return "summons " + who + " for " + Paragraphs.turns(summon.turns()) + " (at most " + summon.limit()
                + " at a time)";
    }

    private String status(String id) {
        return catalogue.statuses().get(id).name();
    }

    private String span(Dice dice, int growth) {
        return Paragraphs.span(dice.grown(growth, potency));
    }
}
