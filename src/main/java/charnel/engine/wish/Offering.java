package charnel.engine.wish;

import charnel.content.basic.Stat;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.rules.WishOutcomes;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Prompt;
import charnel.protocol.Report.Tone;
import java.util.ArrayList;
import java.util.List;

/** The wish for an offering: something that the hero would miss, or failing that some of their health. */
public final class Offering {
    private static final int LEAST_WORTH = 40;

    private Offering() {}

    /** Sound gear in use, or a whole store of one potion or scroll, that is worth enough for a ghost of this level. */
    public static List<Prompt.Choice> choices(GameState now, Encounter encounter, WishKind kind) {
        Pack pack = now.hero.pack;
        int enough = LEAST_WORTH + kind.amount() * now.dead.ghost(encounter).hitDice();
        List<Prompt.Choice> choices = new ArrayList<>();
        for (char letter : pack.letters()) {
            Item item = pack.get(letter);
            boolean missed =
                    pack.isEquipped(letter) || now.kind(item).category().stacks();
            if (missed
                    && ItemNames.knowsAll(now, item)
                    && !item.cursed()
                    && item.plus() >= 0
                    && PricesAndPoints.worth(now, item) >= enough) {
                choices.add(new Prompt.Choice(
                        letter, ItemNames.inscribed(now, item) + (pack.isEquipped(letter) ? " (in use)" : "")));
            }
        }
        now.catalogue
                .statuses()
                .find(kind.status())
                .filter(scar -> !now.hero.body.statuses().containsKey(scar.id()))
                .ifPresent(scar -> choices.add(new Prompt.Choice(
                        Prompt.Topic.BLOOD,
                        "your own blood: " + -scar.stats().get(Stat.HP_PERCENT) + "% of your HP, for good")));
        return choices;
    }

    /** Gives one of the {@link #choices}, which grants the wish. */
    public static void give(PlayContext play, Encounter encounter, WishKind kind, char choice) {
        if (choice == Prompt.Topic.BLOOD) {
            mark(play, kind);
        } else {
            play.log.say(Tone.GHOSTLY, "You give up " + ItemNames.of(play, play.hero.pack.remove(choice)) + ".");
            HitPoints.refitHero(play);
        }
        encounter.heroXl = play.hero.xl;
        WishOutcomes.grant(play, encounter);
    }

    /** Puts a wish's status on the hero, with no end to it. */
    static void mark(PlayContext play, WishKind kind) {
        Actor hero = play.hero.body;
        play.catalogue
                .statuses()
                .find(kind.status())
                .ifPresent(status -> Statuses.give(
                        play, hero, status, Actor.Affliction.FOREVER, 0, Source.impersonal(hero.pos, kind.name())));
    }
}
