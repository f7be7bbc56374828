package charnel.content.power;

import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import java.util.List;

/**
 * Something that a spell, item, trap or other power can do. In data an effect is an object whose {@code type} is the
 * record's name as an id: {@code {"type": "make-cloud", ...}}. A {@code growth} scales the dice before it with the
 * user's potency; see {@link Dice#grown}.
 */
public sealed interface Effect {
    /** Hurts each victim. With {@code leech}, the user heals by half of it. */
    record Damage(Element element, Dice dice, int growth, boolean ignoresAc, boolean leech) implements Effect {}

    /** Halves the hit points of the living, and never kills. */
    record Torment() implements Effect {}

    record Heal(Dice dice, int growth) implements Effect {}

    record RestoreMagic(Dice dice, int growth) implements Effect {}

    /** Gives a status. A {@code chance} of 0 means always; a {@code resistible} one must also overcome will. */
    record Afflict(String status, Dice turns, int growth, int chance, boolean resistible) implements Effect {}

    /** Ends these statuses, or every harmful one when none is named. */
    record Cure(List<String> statuses) implements Effect {
        public boolean ends(Status status) {
            return statuses.isEmpty() ? status.harmful() : statuses.contains(status.id());
        }
    }

    /** Gives a status to whatever has sight of the user: for good when it is adjacent. */
    record Flash(String status, Dice turns) implements Effect {}

    /** Moves each victim to a random tile in its sight. */
    record Blink() implements Effect {}

    /** Moves each victim to a random far tile. */
    record Teleport() implements Effect {}

    /** Moves the user to the aimed tile, or beside whoever stands there. */
    record Leap() implements Effect {}

    /** The user and the victim change places. */
    record Swap() implements Effect {}

    /** Drives each victim away from the user, or drags it closer when negative. */
    record Push(int tiles) implements Effect {}

    /** The user makes its usual attack on each victim. */
    record Strike() implements Effect {}

    /** Calls allies, each one of these monsters, up to {@code limit} at a time. They are worth no experience.
     * With {@code grows}, each is made a match for the user's level. */
    record Summon(List<String> monsters, Dice count, Dice turns, int limit, boolean grows) implements Effect {}

    /** Raises the corpses in the area as allies, which bear this status for good. */
    record RaiseDead(String status, Dice turns) implements Effect {}

    /** Turns each monster into a living one of like strength. */
    record Polymorph() implements Effect {}

    /** Each victim dies, leaving nothing. A monster that explodes uses it on itself. */
    record Perish() implements Effect {}

    record MakeCloud(String cloud, Dice turns) implements Effect {}

    /** Turns bare floor in the area into other walkable ground. */
    record Reshape(Terrain terrain) implements Effect {}

    /** Tunnels through the walls along the aimed line. */
    record Dig() implements Effect {}

    /** Wakes and draws monsters within this many tiles. */
    record Noise(int radius) implements Effect {}

    /** Brings the items on the aimed tile to the user's feet. */
    record Apport() implements Effect {}

    record RevealMap() implements Effect {}

    record GainLevel() implements Effect {}

    /** Lifts the curse from all that the hero carries. */
    record RemoveCurse() implements Effect {}

    /** Names an item of the hero's choice. */
    record Identify() implements Effect {}

    /** Adds to the enchantment of a chosen item of this category, and lifts its curse. */
    record Enchant(ItemCategory category, int amount) implements Effect {}

    /** Gives a chosen weapon a new brand. */
    record Rebrand() implements Effect {}

    /** Refills a chosen wand or tool. */
    record Recharge() implements Effect {}

    /** Lays to rest a chosen ghost or haunt that was seen on this floor. */
    record Engrave() implements Effect {}

    /** Moves a carried item to a reachable tile elsewhere on the floor. */
    record Misplace() implements Effect {}

    /** Throws a loose item, or else a stone, at the victim. */
    record Hurl(Dice dice, int growth) implements Effect {}

    /** Brings down nearby furniture or a statue, or else part of the ceiling, and leaves rubble. */
    record Topple(Dice dice, int growth) implements Effect {}

    /** Opens the closed doors nearby and slams the open ones. */
    record SlamDoors() implements Effect {}

    /** Kills a victim who has under this percent of their hit points. */
    record Fright(int belowPercent) implements Effect {}
}
