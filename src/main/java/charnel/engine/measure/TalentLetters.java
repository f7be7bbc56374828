package charnel.engine.measure;

import charnel.content.power.Talent;
import charnel.protocol.Lettered;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The letters of the hero's spells and abilities. One that has not been given a letter takes the first that is free. */
public final class TalentLetters {
    private TalentLetters() {}

    public static Map<String, Character> ofSpells(GameState now) {
        return deal(now.hero.spells.keySet(), now.hero.spellLetters);
    }

    public static Map<String, Character> ofAbilities(GameState now) {
        return deal(CastingRules.abilities(now).stream().map(Talent::id).toList(), now.hero.abilityLetters);
    }

    /** Each id with its letter, in the order given. */
    public static Map<String, Character> deal(Collection<String> ids, Map<String, Character> fixed) {
        Map<String, Character> letters = new LinkedHashMap<>();
        BitSet taken = new BitSet();
        for (String id : ids) {
            int index = Lettered.LETTERS.indexOf(fixed.getOrDefault(id, Lettered.NO_LETTER));
            letters.put(id, index < 0 || taken.get(index) ? Lettered.NO_LETTER : take(taken, index));
        }
        letters.replaceAll((id, letter) -> letter == Lettered.NO_LETTER ? take(taken, taken.nextClearBit(0)) : letter);
        return letters;
    }

    private static char take(BitSet taken, int index) {
        taken.set(index);
        return index < Lettered.LETTERS.length() ? Lettered.LETTERS.charAt(index) : Lettered.NO_LETTER;
    }
}
