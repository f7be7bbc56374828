package charnel.engine.magic;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.rules.Burials;
import charnel.engine.rules.Identification;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Prompt;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The effects on the hero's items, most of which need the player to choose one first. */
public final class ItemEffects {
    private static final int MAX_PLUS = 9;

    private ItemEffects() {}

    /** What a power must ask before it can be used. A prompt with no choices means that it has nothing to work on. */
    public static Optional<Prompt> prompt(GameState now, Power power) {
        return power.effects().stream()
                .flatMap(effect -> prompt(now, effect).stream())
                .findFirst();
    }

    public static String whyNone(Power power) {
        return power.has(Effect.Engrave.class)
                ? "You have seen no ghost or haunt on this floor whose name you could cut."
                : "You carry nothing that it would work on.";
    }

    private static Optional<Prompt> prompt(GameState now, Effect effect) {
        if (effect instanceof Effect.Identify) {
            return among(now, "Identify which item?", item -> !ItemNames.knowsAll(now, item));
        }
        if (effect instanceof Effect.Enchant enchant) {
            return among(
                    now,
                    "Enchant which item?",
                    item -> now.kind(item).category() == enchant.category()
                            // What is not yet known is always listed, or the list would tell its curse or its
                            // enchantment.
                            && (!ItemNames.knowsAll(now, item)
                                    || item.cursed()
                                    || (item.artefact() == null && item.plus() < maxPlus(now, item))));
        }
        if (effect instanceof Effect.Rebrand) {
            return among(
                    now, "Brand which weapon?", item -> now.kind(item).weapon() != null && item.artefact() == null);
        }
        if (effect instanceof Effect.Recharge) {
            return among(
                    now,
                    "Recharge which item?",
                    item -> item.charges() < now.kind(item).charges() && ItemNames.knowsAll(now, item));
        }
        if (effect instanceof Effect.Engrave) {
            List<Encounter> dead = Burials.engravable(now);
            return Optional.of(new Prompt(
                    Prompt.Kind.CHOOSE,
                    "Engrave whose name?",
                    IntStream.range(0, dead.size())
                            .mapToObj(index -> new Prompt.Choice((char) ('a' + index), now.dead.name(dead.get(index))))
                            .toList(),
                    null));
        }
        return Optional.empty();
    }

    private static Optional<Prompt> among(GameState now, String question, Predicate<Item> eligible) {
        Pack pack = now.hero.pack;
        List<Prompt.Choice> choices = pack.letters().stream()
                .filter(letter -> eligible.test(pack.get(letter)))
                .map(letter -> new Prompt.Choice(
                        letter,
                        ItemNames.inscribed(now, pack.get(letter)) + (pack.isEquipped(letter) ? " (in use)" : "")))
                .toList();
        return Optional.of(new Prompt(Prompt.Kind.CHOOSE, question, choices, null));
    }

    /** Armour takes as much enchantment as it has AC, and at least 2. */
    private static int maxPlus(GameState now, Item item) {
        ItemKind kind = now.kind(item);
        return kind.category() == ItemCategory.ARMOUR ? Math.max(2, kind.stats().get(Stat.AC)) : MAX_PLUS;
    }

    static void identify(EffectContext context) {
        change(context, item -> item, "You make out ");
    }

    static void enchant(EffectContext context, Effect.Enchant effect) {
        UnaryOperator<Item> enchanted = item -> {
            int raised = Math.min(maxPlus(context.play(), item), item.plus() + effect.amount());
            return item.withPlus(item.artefact() != null ? item.plus() : Math.max(item.plus(), raised));
        };
        change(context, item -> enchanted.apply(item).withCurse(false), "It glows, and is now ");
    }

    static void rebrand(EffectContext context) {
        PlayContext play = context.play();
        change(
                context,
                item -> play.rng
                        .weighted(
                                play.catalogue.brands().all(),
                                brand -> brand.id().equals(item.brand()) ? 0 : brand.frequency())
                        .map(brand -> item.withBrand(brand.id()))
                        .orElse(item),
                "Runes crawl over it. It is now ");
    }

    static void recharge(EffectContext context) {
        change(context, item -> item.withCharges(context.play().kind(item).charges()), "It hums, and is now ");
    }

    static void engrave(EffectContext context) {
        Character choice = context.choice();
        if (choice != null) {
            Burials.engrave(context.play(), Burials.engravable(context.play()).get(choice - 'a'));
        }
    }

    static void removeCurse(PlayContext play) {
        Pack pack = play.hero.pack;
        List<Character> cursed = pack.letters().stream()
                .filter(letter -> pack.get(letter).cursed())
                .toList();
        cursed.forEach(letter -> pack.replace(letter, pack.get(letter).withCurse(false)));
        play.hero.changed();
        play.log.say(
                Tone.GOOD,
                cursed.isEmpty()
                        ? "Nothing that you carry is cursed."
                        : "A curse lifts from " + English.count(cursed.size(), "item") + ".");
    }

    private static void change(EffectContext context, UnaryOperator<Item> change, String opening) {
        PlayContext play = context.play();
        Character letter = context.choice();
        if (letter != null && play.hero.pack.find(letter).isPresent()) {
            play.hero.pack.replace(letter, change.apply(play.hero.pack.get(letter)));
            play.hero.changed();
            play.log.say(Tone.GOOD, opening + ItemNames.of(play, Identification.identify(play, letter)) + ".");
        }
    }
}
