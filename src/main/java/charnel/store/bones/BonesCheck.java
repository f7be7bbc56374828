package charnel.store.bones;

import static charnel.store.json.Bounds.between;
import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.length;
import static charnel.store.json.Bounds.noLonger;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;
import static charnel.store.json.Bounds.within;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Deathplace;
import charnel.bones.Moment;
import charnel.bones.Nature;
import charnel.bones.Origin;
import charnel.content.basic.Skill;
import charnel.content.creature.Progression;
import charnel.grid.Size;
import charnel.store.json.FieldError;
import charnel.store.json.Limit;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Refuses bones that hold a value that no hero could have. Unknown content is no fault: it is left out in play. */
public final class BonesCheck {
    /** In characters, once cleaned. */
    public static final int LONGEST_NAME = 100;

    static final int LONGEST_TEXT = 500;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][\\w-]{0,63}");
    static final int MOST_ENTRIES = 200;
    private static final int MOST_THINGS_ON_A_FLOOR = 2000;
    private static final int MOST_HP = 2000;
    private static final int MOST_ATTRIBUTE = 200;

    private BonesCheck() {}

    /** Throws a {@link FieldError} for the first such value. */
    public static void check(Bones bones) {
        within("id", bones.id(), BonesCheck::id);
        length("player", bones.player(), LONGEST_NAME);
        length("killer", bones.killer(), LONGEST_TEXT);
        range("turns", bones.turns(), 0, Integer.MAX_VALUE);
        within("hero", bones.hero(), BonesCheck::hero);
        within("nature", bones.nature(), BonesCheck::nature);
        each("belongings", bones.belongings(), MOST_ENTRIES, BonesCheck::belonging);
        each("companions", bones.companions(), MOST_ENTRIES, id -> noLonger(id, LONGEST_NAME));
        each("lastMoments", bones.lastMoments(), MOST_ENTRIES, BonesCheck::moment);
        within("level", bones.level(), BonesCheck::level);
        within("life", bones.life(), LifeCheck::life);
        within("origin", bones.origin(), BonesCheck::origin);
    }

    /** Whether it is fit to be part of a file name. */
    public static boolean isId(String id) {
        return ID.matcher(id).matches();
    }

    public static void id(String id) {
        if (!isId(id)) {
            throw new FieldError("must be 1 to 64 letters, digits and hyphens");
        }
    }

    private static void hero(DeadHero hero) {
        require("name", !hero.name().isBlank(), "is blank");
        length("name", hero.name(), LONGEST_NAME);
        length("species", hero.species(), LONGEST_NAME);
        length("background", hero.background(), LONGEST_NAME);
        length("god", hero.god(), LONGEST_NAME);
        range("xl", hero.xl(), 1, Progression.MAX_XL);
        range("maxHp", hero.maxHp(), 1, MOST_HP);
        range("ac", hero.ac(), 0, MOST_ATTRIBUTE);
        range("ev", hero.ev(), 0, MOST_ATTRIBUTE);
        range("strength", hero.strength(), 0, MOST_ATTRIBUTE);
        within("resists", hero.resists(), resists -> {
            range("fire", resists.fire(), -3, 3);
            range("cold", resists.cold(), -3, 3);
            range("electricity", resists.electricity(), -3, 3);
        });
        each("skills", hero.skills(), MOST_ENTRIES, (skill, level) -> {
            noLonger(skill, LONGEST_NAME);
            between(level, 0, Skill.MAX_LEVEL);
        });
        within("weapon", hero.weapon(), weapon -> {
            length("name", weapon.name(), LONGEST_TEXT);
            length("skill", weapon.skill(), LONGEST_NAME);
            length("brand", weapon.brand(), LONGEST_NAME);
            length("item", weapon.item(), LONGEST_NAME);
            range("baseDamage", weapon.baseDamage(), 0, 100);
        });
        each("spells", hero.spells(), MOST_ENTRIES, spell -> {
            length("id", spell.id(), LONGEST_NAME);
            range("failure", spell.failure(), 0, 100);
            range("casts", spell.casts(), 0, 1_000_000);
        });
    }

    private static void origin(Origin origin) {
        length("game", origin.game(), LONGEST_NAME);
        length("version", origin.version(), LONGEST_NAME);
        length("species", origin.species(), LONGEST_NAME);
        length("background", origin.background(), LONGEST_NAME);
        length("god", origin.god(), LONGEST_NAME);
        length("weapon", origin.weapon(), LONGEST_TEXT);
        length("killer", origin.killer(), LONGEST_TEXT);
        length("place", origin.place(), LONGEST_NAME);
        range("floor", origin.floor(), 0, MOST_ATTRIBUTE);
    }

    private static void nature(Nature nature) {
        length("mood", nature.mood(), LONGEST_NAME);
        range("jobsDone", nature.jobsDone(), 0, 10_000);
        each("traits", nature.traits(), MOST_ENTRIES, (trait, value) -> between(value, 0, 100));
        each("evidence", nature.evidence(), MOST_ENTRIES, (trait, text) -> noLonger(text, LONGEST_TEXT));
    }

    private static void belonging(Belonging item) {
        length("name", item.name(), LONGEST_TEXT);
        // An heirloom's name holds a hero's, and more.
        length("artefact", item.artefact(), LONGEST_TEXT);
        range("count", item.count(), 1, 1_000_000);
        range("plus", item.plus(), -99, 99);
        range("charges", item.charges(), 0, 999);
        each("stats", item.stats(), MOST_ENTRIES, (stat, amount) -> between(amount, -100, 100));
    }

    private static void moment(Moment moment) {
        range("turn", moment.turn(), 0, Integer.MAX_VALUE);
        range("hp", moment.hp(), -10_000, 10_000);
        range("maxHp", moment.maxHp(), 1, 10_000);
        each("rows", moment.rows(), Limit.TILES_A_SIDE, row -> noLonger(row, Limit.TILES_A_SIDE));
        each("messages", moment.messages(), MOST_THINGS_ON_A_FLOOR, message -> noLonger(message, LONGEST_TEXT));
    }

    private static void level(Deathplace level) {
        require("rows", level.rows().size() >= 3 && level.rows().get(0).length() >= 3, "must be at least 3 by 3");
        Size size = new Size(level.rows().get(0).length(), level.rows().size());
        each("rows", level.rows(), Limit.TILES_A_SIDE, row -> {
            noLonger(row, Limit.TILES_A_SIDE);
            if (row.length() != size.width()) {
                throw new FieldError("is " + row.length() + " wide, but the first row is " + size.width());
            }
        });
        Consumer<Deathplace.Spot> onMap = spot -> onMap(size, spot.x(), spot.y());
        within("fell", level.fell(), onMap);
        each("lingered", level.lingered(), MOST_ENTRIES, onMap);
        each("monsters", level.monsters(), MOST_THINGS_ON_A_FLOOR, monster -> {
            onMap(size, monster.x(), monster.y());
            range("hp", monster.hp(), 0, 10_000);
        });
        each("items", level.items(), MOST_THINGS_ON_A_FLOOR, lying -> {
            onMap(size, lying.x(), lying.y());
            within("item", lying.item(), BonesCheck::belonging);
        });
        each("features", level.features(), MOST_THINGS_ON_A_FLOOR, feature -> {
            onMap(size, feature.x(), feature.y());
            length("subject", feature.subject(), LONGEST_NAME);
        });
        within("vault", level.vault(), vault -> {
            length("layout", vault.layout(), LONGEST_NAME);
            each("inside", vault.inside(), MOST_THINGS_ON_A_FLOOR, onMap);
            within("gate", vault.gate(), onMap);
            within("landing", vault.landing(), onMap);
        });
    }

    private static void onMap(Size size, int x, int y) {
        range("x", x, 0, size.width() - 1L);
        range("y", y, 0, size.height() - 1L);
    }
}
