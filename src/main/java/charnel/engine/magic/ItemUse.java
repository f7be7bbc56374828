package charnel.engine.magic;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.power.Trigger;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Kit;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Identification;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Regrets;
import charnel.engine.rules.Source;
import charnel.engine.rules.Speech;
import charnel.engine.rules.Triggers;
import charnel.engine.rules.WishOutcomes;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import org.jspecify.annotations.Nullable;

/** Drinking, reading and evoking, the same for hero and monster. */
public final class ItemUse {
    private static final int CURSED_FIZZLE_ODDS = 4;

    private ItemUse() {}

    /** Says what is being used. The hero learns the kind by seeing someone else use it. */
    public static void announce(PlayContext play, Actor user, ItemKind kind) {
        String verb = switch (kind.category()) {
            case POTION -> "drink";
            case SCROLL -> "read";
            default -> "use";
        };
        String what = user.isHero() ? "the " + kind.name() : English.a(kind.name());
        play.log.tell(user.isHero() ? Tone.PLAIN : Tone.NEWS, "{subject} <" + verb + "> " + what + ".", user);
        if (Perception.heroSees(play, user)) {
            Identification.discover(play, kind);
        }
    }

    /** Takes one charge, or one of a stack. */
    public static void spend(GameState now, Actor user, char letter) {
        Pack pack = Kit.pack(now, user);
        Item item = pack.get(letter);
        if (now.kind(item).charges() > 0) {
            pack.replace(letter, item.withCharges(item.charges() - 1));
        } else {
            pack.spendOne(letter);
        }
    }

    /** Spends an item that nothing stops its user from using, and resolves its power. */
    public static void use(PlayContext play, Actor user, char letter, Pos target, @Nullable Character choice) {
        Item item = Kit.pack(play, user).get(letter);
        PowerUse use = PowerUse.of(play, user, play.kind(item)).orElseThrow();
        ItemKind kind = play.kind(item);
        spend(play, user, letter);
        play.count(user, kind.id());
        if (!user.isHero()) {
            Regrets.spend(play, user, item);
            Speech.regret(play, user, kind);
        } else if (kind.category().stacks()) {
            WishOutcomes.aided(play, "That was no fair fight.");
        }
        if (item.cursed() && play.rng.oneIn(CURSED_FIZZLE_ODDS)) {
            play.log.say(Tone.NEWS, "The curse on it spoils the magic.");
        } else {
            int healing =
                    kind.category() == ItemCategory.POTION ? play.stats(user).get(Stat.POTION_PERCENT) : 0;
            Powers.resolve(play, Source.of(play, user, Source.Means.MAGIC), use.healing(100 + healing), target, choice);
        }
        if (kind.category().stacks()) {
            Triggers.fire(
                    play,
                    user,
                    kind.category() == ItemCategory.POTION ? Trigger.Event.DRINK : Trigger.Event.READ,
                    null);
        }
    }
}
