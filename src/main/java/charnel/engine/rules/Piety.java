package charnel.engine.rules;

import charnel.content.creature.Deed;
import charnel.content.creature.God;
import charnel.engine.world.Hero;
import charnel.protocol.Report.Tone;

/** The hero's standing with their god. */
public final class Piety {
    private Piety() {}

    /** Counts a deed, and lets the god judge it. */
    public static void did(PlayContext play, Deed deed) {
        play.world.journal.deeds.merge(deed, 1, Integer::sum);
        play.god().ifPresent(god -> {
            int tenths = god.deeds().getOrDefault(deed, 0);
            if (tenths < 0) {
                play.log.say(Tone.NEWS, god.name() + " is displeased.");
            }
            change(play, tenths);
        });
    }

    public static void change(PlayContext play, int tenths) {
        Hero hero = play.hero;
        int before = God.stars(hero.piety());
        hero.pietyTenths = Math.max(0, Math.min(God.MAX_PIETY * 10, hero.pietyTenths + tenths));
        int after = God.stars(hero.piety());
        if (after != before) {
            HitPoints.refitHero(play);
            play.god().ifPresent(god -> Boons.grant(play, god.id(), god.boons(), before, after));
        }
    }

    public static void join(PlayContext play, God god, int piety) {
        Hero hero = play.hero;
        hero.god = god.id();
        hero.pietyTenths = piety * 10;
        hero.changed();
        HitPoints.trim(play, hero.body);
        Boons.grant(play, god.id(), god.boons(), -1, God.stars(piety));
    }
}
