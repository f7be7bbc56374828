package charnel.engine.measure;

import charnel.content.basic.Place;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Progression;
import charnel.engine.world.Actor;
import charnel.sheet.Wording;
import charnel.text.Noun;
import java.util.List;

/** What actors are called. */
public final class ActorNames {
    private ActorNames() {}

    /** An actor as the log speaks of it: "you", "the ogre", "your hound", "something". */
    public static Noun noun(GameState now, Actor actor) {
        if (actor.isHero()) {
            return Noun.YOU;
        }
        if (!Perception.heroSees(now, actor)) {
            return Noun.SOMETHING;
        }
        MonsterKind kind = now.kind(actor);
        if (kind.unique()) {
            return actor.bonesId == null ? Noun.person(kind.name()) : Noun.of(kind.name());
        }
        return Noun.of(now.isOnHerosSide(actor) && !now.onlooker ? "your " + kind.name() : kind.definite());
    }

    /** An actor as a morgue speaks of a killer: "an ogre". */
    public static String blame(GameState now, Actor actor) {
        return actor.isHero() ? "their own hand" : now.kind(actor).indefinite();
    }

    /** As in "on D:5" or "in the Vestibule of Hell". */
    public static String where(GameState now, Place place) {
        return Wording.where(now.catalogue, place.toString());
    }

    public static String title(GameState now) {
        List<String> titles = now.background().titles();
        return titles.isEmpty()
                ? now.background().name()
                : titles.get((now.hero.xl - 1) * titles.size() / Progression.MAX_XL);
    }
}
