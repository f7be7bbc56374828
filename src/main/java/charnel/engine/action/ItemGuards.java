package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.Slot;
import charnel.content.power.Effect;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.Gear;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.Perception;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.PendingCommand;
import charnel.protocol.Command;
import charnel.protocol.Inscriptions;
import charnel.protocol.Prompt;
import charnel.text.English;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds whether a command would do to an item what its inscription guards against. */
final class ItemGuards {
    /** One thing done to a carried item, the keys that guard against it, and whether {@code !*} does too. */
    private record Handling(char letter, String verb, String keys, boolean starred) {
        Handling(char letter, String verb, String keys) {
            this(letter, verb, keys, true);
        }

        boolean isGuarded(Pack pack) {
            return Inscriptions.guards(pack.get(letter).inscription(), starred ? keys + "*" : keys);
        }
    }

    private ItemGuards() {}

    /** The question to ask before a command goes ahead, with the choice that has just been made for it, if any. */
    static Optional<Outcome> question(PlayContext play, Command command, @Nullable Character choice) {
        Pack pack = play.hero.pack;
        List<String> guarded = (choice == null ? handlings(play, command) : chosen(play, command, choice))
                .filter(one -> one.isGuarded(pack))
                .map(one -> one.verb() + " " + ItemNames.inscribed(play, handled(pack.get(one.letter()), command)))
                .toList();
        if (guarded.isEmpty()) {
            return Optional.empty();
        }
        Prompt prompt = new Prompt(Prompt.Kind.CONFIRM, "Really " + English.list(guarded) + "?", List.of(), null);
        return Optional.of(
                new Outcome.Asks(new PendingCommand(prompt, command, null, new PendingCommand.Guard(choice))));
    }

    /** The part of a stack that a command takes. */
    private static Item handled(Item item, Command command) {
        return command instanceof Command.Drop drop
                ? item.withCount(drop.outOf(item.count()))
                : command instanceof Command.Use ? item.withCount(1) : item;
    }

    private static Stream<Handling> handlings(PlayContext play, Command command) {
        if (command instanceof Command.Drop drop) {
            return parting(play, drop.letter(), "drop");
        }
        if (command instanceof Command.Use use) {
            return kind(play, use.letter()).map(kind -> using(use.letter(), kind));
        }
        if (command instanceof Command.Fire) {
            AttackProfile arms = AttackProfile.of(play, play.hero.body);
            return arms.reach() <= 1
                    ? Stream.empty()
                    : wielding(play, arms.missile() == null ? "attack with" : "fire", "af");
        }
        if (isBlow(play, command)) {
            return wielding(play, "attack with", "a");
        }
        if (command instanceof Command.Unequip unequip) {
            return removing(play, unequip.letter());
        }
        if (command instanceof Command.Equip equip && !play.hero.pack.isEquipped(equip.letter())) {
            return kind(play, equip.letter()).flatMap(kind -> equipping(play, equip.letter(), kind));
        }
        return Stream.empty();
    }

    /** A step into an unseen foe is not asked about, since the question would find that foe for free. */
    private static boolean isBlow(PlayContext play, Command command) {
        Actor body = play.hero.body;
        if (command instanceof Command.Move move) {
            Actor other = play.actorAt(body.pos.plus(move.direction()));
            return other != null
                    && play.areFoes(body, other)
                    && Perception.heroSees(play, other)
                    && !play.level().separates(body.pos, other.pos);
        }
        return command instanceof Command.Invoke invoke
                && Stream.concat(
                                play.catalogue.spells().find(invoke.talent()).stream(),
                                CastingRules.abilities(play).stream())
                        .anyMatch(talent -> talent.id().equals(invoke.talent())
                                && talent.power().has(Effect.Strike.class));
    }

    /** {@code !*} does not guard a weapon's use, or it would ask at every blow of a fight. */
    private static Stream<Handling> wielding(PlayContext play, String verb, String keys) {
        return Gear.weapon(play).isEmpty()
                ? Stream.empty()
                : play.hero.pack.lettersIn(Slot.WEAPON).stream().map(letter -> new Handling(letter, verb, keys, false));
    }

    private static Stream<Handling> chosen(PlayContext play, Command command, char letter) {
        if (command instanceof Command.Equip) {
            return removing(play, letter);
        }
        return command instanceof Command.TakeUpWish ? parting(play, letter, "give up") : Stream.empty();
    }

    private static Handling using(char letter, ItemKind kind) {
        return switch (kind.category()) {
            case POTION -> new Handling(letter, "quaff", "q");
            case SCROLL -> new Handling(letter, "read", "r");
            case WAND -> new Handling(letter, "evoke", "vVf");
            default -> new Handling(letter, "evoke", "vV");
        };
    }

    /** Where the player will be asked what comes off, that waits for their choice. */
    private static Stream<Handling> equipping(PlayContext play, char letter, ItemKind kind) {
        Slot slot = kind.slot();
        if (slot == null) {
            return Stream.empty();
        }
        Handling on = switch (kind.category()) {
            case WEAPON -> new Handling(letter, "wield", "w");
            case ARMOUR -> new Handling(letter, "wear", "W");
            default -> new Handling(letter, "put on", "P");
        };
        List<Character> displaced = slot.capacity() > 1 ? List.of() : Gear.inTheWay(play, letter, slot);
        return Stream.concat(displaced.stream().flatMap(other -> removing(play, other)), Stream.of(on));
    }

    private static Stream<Handling> removing(PlayContext play, char letter) {
        return kind(play, letter)
                .filter(kind -> play.hero.pack.isEquipped(letter))
                .map(kind -> switch (kind.category()) {
                    case WEAPON -> new Handling(letter, "put away", "w");
                    case ARMOUR -> new Handling(letter, "take off", "T");
                    default -> new Handling(letter, "remove", "R");
                });
    }

    /** To part with what is in use is also to take it off. */
    private static Stream<Handling> parting(PlayContext play, char letter, String verb) {
        String keys = "d" + removing(play, letter).map(Handling::keys).collect(Collectors.joining());
        return kind(play, letter).map(kind -> new Handling(letter, verb, keys));
    }

    private static Stream<ItemKind> kind(PlayContext play, char letter) {
        return play.hero.pack.find(letter).map(play::kind).stream();
    }
}
