package charnel.bot.sense;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the bot remembers of its enemies from turn to turn. */
public final class Sightings {
    /** The turns for which a monster may be in view, neither hurt nor hurting, before it is left alone. */
    private static final int STAND_OFF = 30;

    private static final int UNSEEN_MEMORY = 6;

    private final Map<Integer, Sighting> sightings = new HashMap<>();
    private @Nullable Place place;
    private int lastHp;
    private int lastMaxHp;
    private boolean sawThreats;
    private boolean hurt;
    private boolean bold;
    private boolean seenCagedGhost;
    private boolean metLooseGhost;
    private int struckUnseenAt = -UNSEEN_MEMORY;

    private static final class Sighting {
        int leastHp = Integer.MAX_VALUE;
        int lastHp;
        int fruitless;
        boolean asleep;
    }

    /** The threats that are worth the hero's attention, nearest first. */
    List<Foe> observe(View view, HeroView hero, List<MonsterView> monsters, boolean patient) {
        if (!view.floor().place().equals(place)) {
            place = view.floor().place();
            sightings.clear();
            bold = false;
            seenCagedGhost = false;
            metLooseGhost = false;
        }
        hurt = hero.hp() < lastHp && hero.maxHp() >= lastMaxHp;
        lastHp = hero.hp();
        lastMaxHp = hero.maxHp();
        List<Foe> foes = new ArrayList<>();
        boolean threats = false;
        for (MonsterView monster : monsters) {
            threats |= monster.isThreat();
            seenCagedGhost |= monster.sealed() && monster.ghost() != null;
            metLooseGhost |= monster.isThreat() && monster.ghost() != null;
            if (monster.isThreat() && matters(hero, monster, patient)) {
                foes.add(Foe.of(view, monster, hero.pos()));
            }
        }
        if (hurt && !threats && (!sawThreats || suspectsUnseenFoe(view.turn())) && !hasVisibleCause(view, hero)) {
            struckUnseenAt = view.turn();
        }
        sawThreats = threats;
        return foes;
    }

    /** While the hero is patient, any blow given or taken keeps a fight alive, even with a foe that heals. */
    private boolean matters(HeroView hero, MonsterView monster, boolean patient) {
        Sighting sighting = sightings.computeIfAbsent(monster.id(), id -> new Sighting());
        boolean lively = patient
                && monster.activity() == MonsterView.Activity.HUNTING
                && !monster.stats().has(Stat.STATIONARY)
                && !monster.stats().has(Stat.AQUATIC)
                && (hurt || sighting.asleep || monster.hp() < sighting.lastHp);
        sighting.fruitless = lively || monster.hp() < sighting.leastHp ? 0 : sighting.fruitless + 1;
        sighting.lastHp = monster.hp();
        sighting.asleep = monster.activity() == MonsterView.Activity.ASLEEP;
        sighting.leastHp = Math.min(sighting.leastHp, monster.hp());
        if (monster.kind().attacks().isEmpty()
                && monster.kind().talents().isEmpty()
                && monster.stats().has(Stat.STATIONARY)) {
            return false;
        }
        boolean pressing = monster.pos().isAdjacentTo(hero.pos()) && monster.activity() == MonsterView.Activity.HUNTING;
        return pressing || sighting.fruitless < STAND_OFF;
    }

    /** Leaves a monster alone until it comes to blows. */
    public void ignore(Foe foe) {
        sightings.computeIfAbsent(foe.monster().id(), id -> new Sighting()).fruitless = STAND_OFF;
    }

    /** Takes on, for as long as the hero stays on this floor, the monsters that were being left alone. */
    public void embolden() {
        sightings.clear();
        bold = true;
    }

    public boolean isBold() {
        return bold;
    }

    /** On this visit to this floor. */
    public boolean hasMetLooseGhost() {
        return metLooseGhost;
    }

    public boolean hasSeenCagedGhost() {
        return seenCagedGhost;
    }

    public boolean wasJustHurt() {
        return hurt;
    }

    public boolean sawThreats() {
        return sawThreats;
    }

    public boolean suspectsUnseenFoe(int turn) {
        return turn - struckUnseenAt < UNSEEN_MEMORY;
    }

    private static boolean hasVisibleCause(View view, HeroView hero) {
        return !view.haunts().isEmpty()
                || view.floor().cloud(hero.pos()).isPresent()
                || view.floor().terrain(hero.pos()) == Terrain.TRAP
                || hero.statuses().stream()
                        .anyMatch(held -> held.status().harmful()
                                && !held.status().eachTurn().isEmpty());
    }
}
