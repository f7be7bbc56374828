package charnel.engine.world;

import charnel.bones.Inherited;
import charnel.content.basic.Skill;
import charnel.protocol.PickUpChoices;
import charnel.protocol.Training;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the hero has beyond a body. Whatever changes their stats must call {@link #changed}. */
public final class Hero {
    public final Actor body;
    public final Pack pack = new Pack();
    public final Map<Skill, Study> skills = new EnumMap<>(Skill.class);

    /** The memorised spells, and how often each has been cast. */
    public final Map<String, Integer> spells = new LinkedHashMap<>();

    /** The letters that spells and abilities have been given, by id. */
    public final Map<String, Character> spellLetters = new LinkedHashMap<>();

    public final Map<String, Character> abilityLetters = new LinkedHashMap<>();

    public final List<String> library = new ArrayList<>();

    /** The ids of the item kinds that have been identified. */
    public final List<String> discoveries = new ArrayList<>();

    public final List<String> keys = new ArrayList<>();

    /** The boons whose gifts have been given, as "god:index", so that none is given twice. */
    public final List<String> gifts = new ArrayList<>();

    public final List<Inherited> bequests = new ArrayList<>();

    public int xl = 1;

    /** Toward the next level. */
    public int experience;

    /** Skill points that are kept for later, since a target was met and nothing else was being trained. */
    public int unspentPoints;

    public PickUpChoices pickUp = PickUpChoices.NONE;

    /** What the player has chosen for the fire keys, and the spell that they fall back on. No rule reads either. */
    public @Nullable String readied;

    public @Nullable String lastFightingSpell;

    public int mp;
    public int gold;
    public @Nullable String god;
    public int pietyTenths;

    /** Hundredths of a point that regeneration has built up. */
    public int healing;

    public int recovery;

    public Hero(Actor body) {
        this.body = body;
    }

    public void changed() {
        body.profile = null;
    }

    public int piety() {
        return pietyTenths / 10;
    }

    /** Gives those of the spells that the library lacked. */
    public List<String> addToLibrary(List<String> ids) {
        List<String> fresh =
                ids.stream().distinct().filter(id -> !library.contains(id)).toList();
        library.addAll(fresh);
        return fresh;
    }

    public Study study(Skill skill) {
        return skills.computeIfAbsent(skill, unused -> new Study());
    }

    public int skill(Skill skill) {
        Study study = skills.get(skill);
        return study == null ? 0 : study.level;
    }

    /** The hero's standing in one skill. */
    public static final class Study {
        public int level;

        /** Toward the next level. */
        public int points;

        /** How much it has been used of late. */
        public int practice;

        public Training training = Training.BY_USE;

        /** The level, in tenths, at which training stops; 0 for none. */
        public int target;
    }
}
