package charnel.ghost;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.DeadHero.KnownSpell;
import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.content.ItemKind;
import charnel.content.dead.WishKind;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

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
    private String mood;
    private int jobsDone = 1;
    private String background = "fighter";
    private String god;
    private String killer = "an ogre";
    private String player = "local";
    private String place = "D:5";
    private boolean won;
    private Life life;
    private List<String> companions = List.of();
    private Deathplace level;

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
        return carrying(item, 1);
    }

    /** A wand has all its charges. */
    public Corpse carrying(String item, int count) {
        int charges =
                TestContent.CATALOGUE.items().find(item).map(ItemKind::charges).orElse(0);
        return carrying(new Belonging(item, "a " + item, count, 0, null, charges, null, Map.of(), false, false));
    }

    public Corpse carrying(Belonging belonging) {
        belongings.add(belonging);
        return this;
    }

    public Corpse wearing(String item) {
        return carrying(new Belonging(item, "a " + item, 1, 0, null, 0, null, Map.of(), false, true));
    }

    public Corpse wielding(String item) {
        ItemKind kind = TestContent.CATALOGUE.items().get(item);
        return weapon(kind.name(), kind.weapon().damage(), kind.weapon().skill().id());
    }

    public Corpse background(String value) {
        background = value;
        return this;
    }

    public Corpse god(String value) {
        god = value;
        return this;
    }

    public Corpse killer(String value) {
        killer = value;
        return this;
    }

    public Corpse player(String value) {
        player = value;
        return this;
    }

    public Corpse place(String value) {
        place = value;
        return this;
    }

    public Corpse won() {
        won = true;
        return this;
    }

    public Corpse beside(String... ids) {
        companions = List.of(ids);
        return this;
    }

    /** Gives the bones a floor, which may come back. */
    public Corpse on(Deathplace value) {
        level = value;
        return this;
    }

    public Corpse stars(int stars) {
        Life old = lived();
        life = new Life(stars, old.forsaken(), old.habits(), old.slayer(), old.bequests());
        return this;
    }

    public Corpse forsaken() {
        Life old = lived();
        life = new Life(old.stars(), true, old.habits(), old.slayer(), old.bequests());
        return this;
    }

    public Corpse habit(Life.Habit habit, int count) {
        Life old = lived();
        Map<String, Integer> habits = new LinkedHashMap<>(old.habits());
        habits.put(Ids.of(habit), count);
        life = new Life(old.stars(), old.forsaken(), habits, old.slayer(), old.bequests());
        return this;
    }

    public Corpse slayer(String monster, String bones, int hpPercent) {
        Life old = lived();
        life = new Life(
                old.stars(), old.forsaken(), old.habits(), new Life.Slayer(monster, bones, hpPercent), old.bequests());
        return this;
    }

    public Corpse heirTo(Inherited... bequests) {
        Life old = lived();
        life = new Life(old.stars(), old.forsaken(), old.habits(), old.slayer(), List.of(bequests));
        return this;
    }

    /** Makes sure of a temperament, by its mood or its traits. */
    public Corpse temperament(Temperament wanted) {
        wanted.mood().ifPresent(found -> mood(found.id()));
        return switch (wanted) {
            case TROUBLESOME -> trait(Trait.IMMODERATION.key(), 100);
            case FORLORN -> trait(Trait.DUTIFULNESS.key(), 60);
            default -> this;
        };
    }

    /** Finds a seed that makes this its wish. The death must be one that gives rise to it. */
    public Corpse wishing(WishKind.Task task) {
        GhostFactory factory = new GhostFactory(TestContent.CATALOGUE);
        return seed(LongStream.range(0, 500)
                .filter(tried ->
                        factory.wishes(seed(tried).bones()).get(0).kind().task() == task)
                .findFirst()
                .orElseThrow());
    }

    public Departed dead(HistoryEntry... history) {
        return new Departed(bones(), List.of(history), false);
    }

    private Life lived() {
        return life == null ? Life.UNKNOWN : life;
    }

    public Bones bones() {
        DeadHero hero = new DeadHero(
                name,
                species,
                background,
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
                place,
                player,
                killer,
                hero,
                new Nature(mood, jobsDone, Map.copyOf(traits), Map.of()),
                2000,
                won,
                false,
                false,
                level != null,
                List.copyOf(belongings),
                companions,
                null,
                List.of(),
                level,
                life,
                null);
    }

    public Ghost ghost() {
        return new GhostFactory(TestContent.CATALOGUE).build(bones(), false);
    }
}
