package charnel.engine.haunting;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.creature.Deed;
import charnel.engine.measure.GameState;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.ghost.Mood;
import charnel.protocol.Chronicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the mood in which a hero died: from the state that they were in, or else from the manner of the death. */
record MoodMeasure(GameState now, @Nullable Source fatal) {
    private static final int HOARDED_POTIONS = 22;
    private static final int CROWD = 4;
    private static final int NEARLY_BEATEN_PERCENT = 25;
    private static final int CRUSHING_PERCENT = 40;

    /** A mood, and what the hero did or suffered to earn it. */
    record Sign(Mood mood, String evidence) {}

    Optional<Sign> sign() {
        Stream<Optional<Sign>> byKiller =
                Optional.ofNullable(fatal).map(Source::actor).filter(killer -> !killer.isHero()).stream()
                        .flatMap(this::ofKiller);
        // Most deep heroes have an artefact, so it counts only when nothing else does.
        return Stream.of(
                        ofState(),
                        byKiller,
                        ofEnd(),
                        Stream.of(when(wieldsArtefact(), Mood.FEY, ended() + " with an artefact in hand")))
                .flatMap(signs -> signs.flatMap(Optional::stream))
                .findFirst();
    }

    private Stream<Optional<Sign>> ofState() {
        boolean undeadAllies =
                now.level().monsters().stream().anyMatch(monster -> monster.ally && now.has(monster, Stat.UNDEAD));
        return Stream.of(
                when(now.world.journal.count(Deed.ROB_GRAVE) > 0, Mood.FELL, "robbed a grave"),
                when(undeadAllies, Mood.MACABRE, "kept the walking dead for company"),
                when(
                        is(Stat.FRENZIED) || (is(Stat.NO_MAGIC) && is(Stat.DAMAGE_PERCENT)),
                        Mood.BERSERK,
                        ended() + " in a blind rage"),
                when(is(Stat.AFRAID), Mood.MELANCHOLY, "was too frightened to fight"),
                when(potions() >= HOARDED_POTIONS, Mood.MELANCHOLY, "left " + potions() + " potions undrunk"),
                when(is(Stat.CONFUSED), Mood.MAD, "was confused to the last"),
                when(fatal != null && fatal.bonesId() != null, Mood.POSSESSED, "was slain by a ghost"),
                when(hasGhostAtHand(), Mood.POSSESSED, ended() + " under the eyes of a ghost"),
                when(is(Stat.INVISIBLE), Mood.SECRETIVE, "was invisible to the last"),
                when(is(Stat.HELD) || is(Stat.PARALYSED), Mood.MAD, "could not move when the end came"));
    }

    private Stream<Optional<Sign>> ofKiller(Actor killer) {
        Actor body = now.hero.body;
        List<Chronicle.Wound> wounds = now.world.journal.wounds;
        boolean crushed =
                !wounds.isEmpty() && 100 * wounds.get(wounds.size() - 1).damage() >= CRUSHING_PERCENT * now.maxHp(body);
        long around = now.level().monsters().stream()
                .filter(monster -> !monster.ally && monster.pos.isAdjacentTo(body.pos))
                .count();
        return Stream.of(
                when(
                        now.has(killer, Stat.INVISIBLE) && !is(Stat.SEES_INVISIBLE),
                        Mood.SECRETIVE,
                        "never saw the killer"),
                when(killer.pos.distanceTo(body.pos) > 1, Mood.SECRETIVE, "was struck down from a distance"),
                when(
                        now.kind(killer).unique(),
                        Mood.POSSESSED,
                        "could think of nothing but " + now.kind(killer).name()),
                when(now.has(killer, Stat.UNDEAD), Mood.MACABRE, "was killed by the walking dead"),
                when(around >= CROWD, Mood.BERSERK, "went down fighting " + around + " foes at once"),
                when(
                        killer.isAlive() && now.isBelow(NEARLY_BEATEN_PERCENT, killer),
                        Mood.FEY,
                        "fell with the fight all but won"),
                when(crushed, Mood.MAD, "was felled by one terrible blow"));
    }

    private Stream<Optional<Sign>> ofEnd() {
        boolean ailing = now.statuses(now.hero.body)
                .anyMatch(status -> status.harmful()
                        && (!status.eachTurn().isEmpty() || status.stats().has(Stat.NO_HEALING)));
        return Stream.of(when(ailing, Mood.MELANCHOLY, "was wasting away at the end"));
    }

    /** A winner has a mood too. */
    private String ended() {
        return fatal == null ? "won" : "fell";
    }

    private boolean is(Stat stat) {
        return now.has(now.hero.body, stat);
    }

    private boolean wieldsArtefact() {
        return now.hero
                .pack
                .in(Slot.WEAPON)
                .filter(weapon -> weapon.artefact() != null)
                .isPresent();
    }

    private boolean hasGhostAtHand() {
        Level level = now.level();
        return level.monsters().stream()
                .anyMatch(monster -> monster.bonesId != null
                        && !monster.ally
                        && level.memory.sees(monster.pos)
                        && !level.separates(monster.pos, now.hero.body.pos));
    }

    private int potions() {
        Pack pack = now.hero.pack;
        return pack.letters().stream()
                .map(pack::get)
                .filter(item -> now.kind(item).category() == ItemCategory.POTION)
                .mapToInt(Item::count)
                .sum();
    }

    private static Optional<Sign> when(boolean holds, Mood mood, String evidence) {
        return holds ? Optional.of(new Sign(mood, evidence)) : Optional.empty();
    }
}
