package charnel.engine.rules;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Deed;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.Kit;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Report.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What follows when someone's hit points are gone. */
public final class Deaths {
    private Deaths() {}

    static void die(PlayContext play, Actor victim, Source source, boolean helpless) {
        if (victim.isHero()) {
            play.fatal = source;
            markKiller(play, source.actor());
            return;
        }
        MonsterKind kind = play.kind(victim);
        boolean living = play.stats(victim).isLiving();
        if (source.isHero()) {
            play.log.tell(
                    Tone.PLAIN,
                    living ? "{subject} <kill> {object}!" : "{subject} <destroy> {object}!",
                    play.hero.body,
                    victim);
        } else {
            play.log.tell(Tone.PLAIN, living ? "{subject} <die>." : "{subject} <are> destroyed.", victim);
        }
        Power last = kind.atDeath();
        if (last != null) {
            play.follow(
                    Source.of(play, victim, Source.Means.AFTERMATH), PowerUse.exact(last, kind.hitDice()), victim.pos);
        }
        if (living
                && !victim.isSummoned()
                && victim.bonesId == null
                && !kind.unique()
                && play.terrain(victim.pos).isGround()) {
            play.level().corpses.put(victim.pos, kind.id());
        }
        WishOutcomes.noticeKill(play, victim);
        remove(play, victim);
        if (source.actor() != null && play.areFoes(source.actor(), victim)) {
            Triggers.fire(play, source.actor(), Trigger.Event.KILL, victim);
        }
        if (!victim.ally && !victim.isSummoned() && !play.level().separates(play.hero.body.pos, victim.pos)) {
            reward(play, victim, source, helpless);
        }
    }

    /** Takes a monster off the floor, with whatever it called up, and leaves what it carried. */
    public static void remove(PlayContext play, Actor monster) {
        monster.hp = 0;
        play.level().remove(monster);
        if (!monster.isSummoned()) {
            dropBelongings(play, monster);
        }
        for (Actor other : play.actors()) {
            if (other.summoner == monster.id && other.isSummoned() && other.isAlive()) {
                vanish(play, other);
            }
        }
    }

    public static void vanish(PlayContext play, Actor monster) {
        play.log.tell(Tone.PLAIN, "{subject} <fade> away.", monster);
        remove(play, monster);
    }

    private static void dropBelongings(PlayContext play, Actor monster) {
        if (monster.bonesId == null && Kit.carriesAny(play, monster)) {
            Pack pack = Kit.pack(play, monster);
            pack.letters().forEach(letter -> Placement.drop(play, monster.pos, pack.get(letter)));
        }
        for (String id : play.kind(monster).drops()) {
            ItemKind kind = play.catalogue.items().get(id);
            int count = kind.category() == ItemCategory.GOLD ? play.rng.between(5, 10) * play.rank(monster) : 1;
            Placement.drop(play, monster.pos, Item.of(kind, count));
        }
    }

    /** Marks the hero's killer, or its summoner since bones keep no summons. Clears any mark from an earlier death. */
    private static void markKiller(PlayContext play, @Nullable Actor striker) {
        int id = striker == null ? Actor.NOBODY : striker.isSummoned() ? striker.summoner : striker.id;
        play.level().monsters().forEach(monster -> monster.killer = monster.id == id);
    }

    private static void reward(PlayContext play, Actor victim, Source source, boolean helpless) {
        MonsterKind kind = play.kind(victim);
        Actor killer = source.actor();
        if (kind.unique() && victim.bonesId == null) {
            play.log.note("Killed " + kind.name());
        }
        if (killer != null && play.isOnHerosSide(killer)) {
            play.world.journal.kills.merge(kind.name(), 1, Integer::sum);
            deeds(play, victim, source, helpless).forEach(deed -> Piety.did(play, deed));
        }
        if (killer != null) {
            feed(play, killer, kind.hitDice());
        }
        // The hero also gets experience for monsters killed by traps or by other monsters.
        Experience.gainExperience(play, PricesAndPoints.experience(kind));
    }

    private static List<Deed> deeds(PlayContext play, Actor victim, Source source, boolean helpless) {
        Stats stats = play.stats(victim);
        List<Deed> deeds = new ArrayList<>();
        manner(play, source).ifPresent(deeds::add);
        if (stats.isLiving()) {
            deeds.add(Deed.KILL_LIVING);
        }
        if (stats.isUnholy()) {
            deeds.add(Deed.KILL_UNHOLY);
        }
        if (play.kind(victim).talents().stream().anyMatch(play.catalogue.spells()::has)) {
            deeds.add(Deed.KILL_CASTER);
        }
        if (helpless && source.isHero()) {
            deeds.add(Deed.KILL_HELPLESS);
        }
        return deeds;
    }

    /** The deed that a kill counts as. A brand's kill counts as its weapon's, and a shot is neither melee nor magic. */
    private static Optional<Deed> manner(PlayContext play, Source source) {
        if (!source.isHero()) {
            return Optional.of(Deed.KILL_BY_ALLY);
        }
        return switch (source.means()) {
            case MAGIC, LINGERING -> Optional.of(Deed.KILL_BY_MAGIC);
            case BLOW, AFTERMATH ->
                AttackProfile.of(play, play.hero.body).missile() == null
                        ? Optional.of(Deed.KILL_IN_MELEE)
                        : Optional.empty();
        };
    }

    private static void feed(PlayContext play, Actor killer, int level) {
        Stats stats = play.stats(killer);
        if (stats.has(Stat.HP_ON_KILL)) {
            int healed = HitPoints.heal(play, killer, play.rng.between(1, stats.get(Stat.HP_ON_KILL)));
            if (healed > 0) {
                play.log.tell(Tone.PLAIN, "{subject} <draw> strength from the kill (+" + healed + ").", killer);
            }
        }
        if (stats.has(Stat.GOLD_ON_KILL) && killer.isHero()) {
            play.hero.gold += stats.get(Stat.GOLD_ON_KILL) * level;
        }
        if (stats.has(Stat.MP_ON_KILL) && killer.isHero()) {
            HitPoints.restoreMagic(play, play.rng.between(1, stats.get(Stat.MP_ON_KILL)));
        }
    }
}
