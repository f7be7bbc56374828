package charnel.ghost;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.DeadHero.KnownSpell;
import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds bones for tests: an unremarkable level 8 Human Fighter, changed one fact at a time. */
public final class Corpse {
    private final Map<String, Integer> skills = new LinkedHashMap<>();
    private final Map<String, Integer> traits = new LinkedHashMap<>();
    private final List<KnownSpell> spells = new ArrayList<>();
    private final List<Belonging> belongings = new ArrayList<>();
    private final String name;
    private long seed = 1;
    private String species = "human";
    private int xl = 8;
    private int maxHp = 60;
    private int ac = 4;
    private int ev = 8;
    private int strength = 12;
    private DeadHero.Resists resists = DeadHero.Resists.NONE;
    private boolean seesInvisible;
    private DeadHero.Weapon weapon;
    private String god;
    private Life life;
    private String mood;
    private int jobsDone = 1;

    private Corpse(String name) {
        this.name = name;
    }

    public static Corpse named(String name) {
        return new Corpse(name);
    }

    public Corpse seed(long value) {
        seed = value;
        return this;
    }

    public Corpse species(String value) {
        species = value;
        return this;
    }

    public Corpse xl(int value) {
        xl = value;
        return this;
    }

    public Corpse body(int hp, int armour, int evasion) {
        maxHp = hp;
        ac = armour;
        ev = evasion;
        return this;
    }

    public Corpse strength(int value) {
        strength = value;
        return this;
    }

    public Corpse resists(int fire, int cold, int electricity) {
        resists = new DeadHero.Resists(fire, cold, electricity);
        return this;
    }

    public Corpse seeingInvisible() {
        seesInvisible = true;
        return this;
    }

    public Corpse skill(String id, int level) {
        skills.put(id, level);
        return this;
    }

    /** Arms the hero with an axe. */
    public Corpse weapon(int baseDamage, String brand) {
        weapon = new DeadHero.Weapon("axe", baseDamage, "axes", brand);
        return this;
    }

    public Corpse weapon(String weaponName, int baseDamage, String skill) {
        weapon = new DeadHero.Weapon(weaponName, baseDamage, skill, null);
        return this;
    }

    public Corpse god(String value) {
        god = value;
        return this;
    }

    public Corpse life(Life value) {
        life = value;
        return this;
    }

    public Corpse spell(String id, int failure, int casts) {
        spells.add(new KnownSpell(id, failure, casts));
        return this;
    }

    public Corpse mood(String value) {
        mood = value;
        return this;
    }

    public Corpse trait(String key, int value) {
        traits.put(key, value);
        return this;
    }

    public Corpse jobsDone(int value) {
        jobsDone = value;
        return this;
    }

    public Corpse carrying(String item) {
        belongings.add(new Belonging(item, "a " + item, 1, 0, null, 0, null, Map.of(), false, false));
        return this;
    }

    public Corpse wielding(String item) {
        belongings.add(new Belonging(item, "a " + item, 1, 0, null, 0, null, Map.of(), false, true));
        return this;
    }

    public Bones bones() {
        DeadHero hero = new DeadHero(
                name,
                species,
                "fighter",
                xl,
                maxHp,
                ac,
                ev,
                strength,
                resists,
                seesInvisible,
                Map.copyOf(skills),
                weapon,
                List.copyOf(spells),
                god);
        return new Bones(
                Bones.FORMAT,
                Ids.normalise(name),
                seed,
                "2026-01-02T03:04:05Z",
                "D:5",
                "local",
                "an ogre",
                hero,
                new Nature(mood, jobsDone, Map.copyOf(traits), Map.of()),
                2000,
                false,
                false,
                false,
                false,
                List.copyOf(belongings),
                List.of(),
                null,
                List.of(),
                null,
                life);
    }

    public Ghost ghost() {
        return new GhostFactory(TestContent.CATALOGUE).build(bones(), false);
    }
}
