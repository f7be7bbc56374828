package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.power.Spell;
import charnel.ghost.SpellRoll.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Which spells outlast death: the better the hero knew one, the likelier. */
final class SpellRule {
    private static final int HOPELESS_FAILURE = 50;

    private SpellRule() {}

    static List<SpellRoll> rolls(Bones bones, Catalogue catalogue) {
        return bones.hero().spells().stream()
                .map(known -> roll(known, bones.seed(), catalogue))
                .toList();
    }

    /** Two spells can lead to the same one, which the ghost has once. */
    static List<String> kept(List<SpellRoll> rolls) {
        return rolls.stream()
                .map(SpellRoll::becomes)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static SpellRoll roll(DeadHero.KnownSpell known, long seed, Catalogue catalogue) {
        int mastery = Math.max(0, HOPELESS_FAILURE - known.failure());
        int chance = mastery * mastery;
        // A stream for each spell, so that neither their order nor the loss of one changes another's roll.
        int roll = Rng.stream(seed, "spell " + Objects.requireNonNullElse(known.rolledAs(), known.id()))
                .between(1, SpellRoll.OUT_OF);
        Optional<Spell> version = catalogue
                .spells()
                .find(known.id())
                .map(spell -> catalogue.spells().find(spell.forMonsters()).orElse(spell));
        Verdict verdict = version.map(spell -> verdict(spell, roll <= chance)).orElse(Verdict.UNKNOWN);
        String becomes = verdict == Verdict.KEPT ? version.orElseThrow().id() : null;
        return new SpellRoll(known.id(), known.failure(), known.casts(), chance, roll, verdict, becomes);
    }

    private static Verdict verdict(Spell spell, boolean passed) {
        if (spell.heroOnly()) {
            return Verdict.NO_MONSTER_VERSION;
        }
        if (spell.barredFromGhosts()) {
            return Verdict.BARRED;
        }
        return passed ? Verdict.KEPT : Verdict.FORGOTTEN;
    }
}
