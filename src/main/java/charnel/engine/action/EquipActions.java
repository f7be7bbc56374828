package charnel.engine.action;

import charnel.content.basic.Slot;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Gear;
import charnel.engine.measure.ItemNames;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Identification;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Report.Tone;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Putting equipment on and taking it off. */
final class EquipActions {
    private static final int QUICK = 5;
    private static final int BODY_ARMOUR = 30;

    private EquipActions() {}

    static Outcome equip(PlayContext play, Command.Equip command, Answer answer) {
        Pack pack = play.hero.pack;
        char letter = command.letter();
        Slot slot = pack.find(letter).map(item -> play.kind(item).slot()).orElse(null);
        if (slot == null) {
            return new Refused("That cannot be wielded or worn.");
        }
        if (pack.isEquipped(letter)) {
            return new Refused("You are using that already.");
        }
        if (play.species().cannotWear().contains(slot)) {
            return new Refused("That was not made for a body like yours.");
        }
        if (Gear.isForbidden(play.kind(pack.get(letter)), play.stats(play.hero.body))) {
            return new Refused("You have forsworn armour as heavy as that.");
        }
        List<Character> inTheWay = Gear.inTheWay(play, letter, slot);
        Character chosen = answer.choice();
        if (slot.capacity() > 1 && !inTheWay.isEmpty() && chosen == null) {
            return askWhich(play, command, inTheWay);
        }
        List<Character> displaced = chosen == null ? inTheWay : List.of(chosen);
        Optional<Outcome> stuck =
                displaced.stream().flatMap(other -> stuck(play, other).stream()).findFirst();
        if (stuck.isPresent()) {
            return stuck.get();
        }
        displaced.forEach(pack::unequip);
        pack.equip(letter, slot);
        Item item = Identification.identify(play, letter);
        play.log.say(
                Tone.PLAIN, "You " + (slot == Slot.WEAPON ? "wield " : "put on ") + ItemNames.of(play, item) + ".");
        if (item.cursed()) {
            play.log.say(Tone.DANGER, "It is deathly cold, and it will not let go.");
        }
        return changed(play, slot);
    }

    static Outcome unequip(PlayContext play, char letter) {
        Pack pack = play.hero.pack;
        if (!pack.isEquipped(letter)) {
            return new Refused("You are not using that.");
        }
        return stuck(play, letter).orElseGet(() -> {
            Item item = pack.get(letter);
            Slot slot = Objects.requireNonNull(play.kind(item).slot());
            pack.unequip(letter);
            play.log.say(
                    Tone.PLAIN,
                    "You " + (slot == Slot.WEAPON ? "put away " : "take off ") + ItemNames.of(play, item) + ".");
            return changed(play, slot);
        });
    }

    private static Outcome askWhich(PlayContext play, Command command, List<Character> letters) {
        List<Prompt.Choice> choices = letters.stream()
                .map(letter -> new Prompt.Choice(letter, ItemNames.inscribed(play, play.hero.pack.get(letter))))
                .toList();
        return Outcome.ask(new Prompt(Prompt.Kind.CHOOSE, "Take off which?", choices, null), command);
    }

    private static Optional<Outcome> stuck(PlayContext play, char letter) {
        return play.hero
                .pack
                .find(letter)
                .filter(Item::cursed)
                .map(item -> new Refused("Your " + play.kind(item).name() + " is cursed, and will not let go."));
    }

    private static Outcome changed(PlayContext play, Slot slot) {
        HitPoints.refitHero(play);
        return new Outcome.Took(
                switch (slot) {
                    case WEAPON, FINGER, NECK -> QUICK;
                    case BODY -> BODY_ARMOUR;
                    default -> Delays.TURN;
                });
    }
}
