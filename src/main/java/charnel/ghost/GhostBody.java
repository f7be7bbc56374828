package charnel.ghost;

import charnel.content.basic.Colour;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Style;
import charnel.content.power.Attack;
import charnel.content.power.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A ghost as an ordinary kind of monster, so that no rule of combat need know of ghosts. */
public final class GhostBody {
    /** The kind of an actor whose body comes from its bones. */
    public static final String KIND = "ghost";

    private static final int TALENT_PERCENT = 50;
    private static final int CASTERS_TALENT_PERCENT = 90;

    /** A ghost strikes once a turn, and with no enchantment, so it is a match for a hero only if it seldom misses. */
    private static final int ACCURACY = 40;

    private static final int ACCURACY_PER_HIT_DIE = 4;

    /** With half its hit dice on top, a ghost casts about as hard as a caster of its level did in life. */
    private static final int SPELL_POWER = 4;

    private static final int MOST_FAVOUR = 4;
    private static final int EXTRA_WORTH_PERCENT = 200;

    private GhostBody() {}

    /** The ghost as its numbers alone make it: one plain blow, its spells and its breath. */
    public static MonsterKind of(Ghost ghost) {
        return body(
                ghost,
                List.of(Attack.plain("hit", Math.max(1, ghost.damage()), ghost.brand())),
                Manner.NONE,
                MonsterKind.Tactics.CHARGE,
                List.of());
    }

    /** The ghost with its manner, and for a Keeper the stages of its office. */
    public static MonsterKind asLived(Ghost ghost, List<Stage> stages) {
        Manner manner = ghost.manner();
        return body(ghost, manner.attacks(), manner, manner.style().tactics(), stages);
    }

    /** A ghost's body as someone knows it who has been shown only the talents and the brand with these ids. */
    public static MonsterKind asKnown(MonsterKind body, List<String> shown) {
        List<Attack> attacks = body.attacks().stream()
                .map(blow -> blow.brand() != null && shown.contains(blow.brand()) ? blow : blow.unbranded())
                .toList();
        return body.withSecrets(
                attacks, body.talents().stream().filter(shown::contains).toList(), List.of(), List.of());
    }

    static int spellPower(Ghost ghost) {
        return SPELL_POWER + ghost.hitDice() / 2;
    }

    private static MonsterKind body(
            Ghost ghost, List<Attack> attacks, Manner manner, MonsterKind.Tactics tactics, List<Stage> stages) {
        boolean caster = manner.style() == Style.ARTILLERY || manner.style() == Style.SUMMONER;
        return new MonsterKind(
                KIND,
                ghost.title(),
                "What is left of a hero who came this way before you.",
                Ghost.GLYPH,
                Colour.WHITE,
                ghost.hitDice(),
                ghost.maxHp(),
                stats(ghost).plus(manner.stats()),
                attacks,
                talents(ghost, manner),
                caster ? CASTERS_TALENT_PERCENT : TALENT_PERCENT,
                tactics,
                List.of(),
                List.of(),
                null,
                null,
                null,
                List.of(),
                EXTRA_WORTH_PERCENT,
                true,
                List.of(),
                manner.regretIds(),
                Stream.ofNullable(manner.announced()).toList(),
                manner.triggers(),
                stages,
                null);
    }

    private static Stats stats(Ghost ghost) {
        return Stats.NONE
                .plus(Stat.AC, ghost.ac())
                .plus(Stat.EV, ghost.ev())
                .plus(Stat.RESIST_FIRE, ghost.resists().fire())
                .plus(Stat.RESIST_COLD, ghost.resists().cold())
                .plus(Stat.RESIST_ELECTRICITY, ghost.resists().electricity())
                .plus(Stat.SEES_INVISIBLE, ghost.seesInvisible() ? 1 : 0)
                .plus(Stat.ACCURACY, ACCURACY + ACCURACY_PER_HIT_DIE * ghost.hitDice())
                .plus(Stat.SPELL_POWER, spellPower(ghost))
                .plus(Stat.UNDEAD, 1)
                .plus(Stat.INSUBSTANTIAL, 1)
                .plus(Stat.OPENS_DOORS, 1);
    }

    /** A talent that is named more often is chosen more often, so the hero's favourites are repeated. */
    private static List<String> talents(Ghost ghost, Manner manner) {
        int mostCasts = ghost.spells().stream()
                .mapToInt(spell -> casts(ghost, spell))
                .max()
                .orElse(0);
        List<String> talents = new ArrayList<>();
        for (String spell : ghost.spells()) {
            talents.addAll(
                    Collections.nCopies(1 + (MOST_FAVOUR - 1) * casts(ghost, spell) / Math.max(1, mostCasts), spell));
        }
        Ghost.Breath breath = ghost.breath();
        if (breath != null) {
            talents.addAll(Collections.nCopies(MOST_FAVOUR, breath.ability()));
        }
        // Its moves have cooldowns and its spells have none, so each move counts double.
        manner.moves().forEach(move -> talents.addAll(List.of(move, move)));
        return List.copyOf(talents);
    }

    private static int casts(Ghost ghost, String spell) {
        return ghost.working().spells().stream()
                .filter(roll -> spell.equals(roll.becomes()))
                .mapToInt(SpellRoll::casts)
                .sum();
    }
}
