package charnel.protocol;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Skill;
import charnel.grid.Direction;
import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;

/** All that a player can ask for. While a {@link Prompt} is open, anything but an answer cancels it first. */
public sealed interface Command {
    /** Steps, attacks, opens a door, topples furniture, or changes places with an ally. */
    record Move(Direction direction) implements Command {}

    record Wait() implements Command {}

    /** Takes the stairs or the transporter underfoot. */
    record Traverse() implements Command {}

    record CloseDoor(Direction direction) implements Command {}

    /** Shoots the wielded launcher, or strikes with a weapon that reaches. */
    record Fire(Pos target) implements Command {}

    /** Casts a spell or uses an ability. One that needs a target and is given none prompts for it. */
    record Invoke(String talent, @Nullable Pos target) implements Command {}

    /** Quaffs, reads or evokes a carried item, prompting for whatever it turns out to need. */
    record Use(char letter, @Nullable Pos target) implements Command {}

    /** Wields, wears or puts on, taking off what is in the way. */
    record Equip(char letter) implements Command {}

    record Unequip(char letter) implements Command {}

    /** Drops so many of a stack, or with a count of 0, all of it. */
    record Drop(char letter, int count) implements Command {
        public Drop(char letter) {
            this(letter, 0);
        }

        /** How many it takes from a stack of this size. */
        public int outOf(int held) {
            return count <= 0 ? held : Math.min(count, held);
        }
    }

    /** Writes on a carried item, in place of what was there. An empty text clears it. */
    record Inscribe(char letter, String text) implements Command {}

    /** Moves something to another letter. Whatever had that letter takes the old one. */
    record Reletter(Lettered list, char from, char to) implements Command {}

    /** Chooses what the fire keys use: a spell or a kind of wand by its id, or the {@link #WEAPON} in hand. */
    record Ready(String id) implements Command {
        public static final String WEAPON = "weapon";
    }

    record SwitchPickUp(boolean on) implements Command {}

    /** Says whether an identified kind is to be picked up automatically. */
    record WantKind(String kind, boolean wanted) implements Command {}

    /** Says the same of all the kinds in a category that are still unknown. */
    record WantUnknown(ItemCategory category, boolean wanted) implements Command {}

    /** Takes an item from the pile underfoot. Gold and keys are taken by walking on them; a book joins the library. */
    record PickUp(int index) implements Command {}

    /** Buys from the shop underfoot. */
    record Buy(int index) implements Command {}

    /** Puts a ware of a shop that the hero has been in on the shopping list, or strikes it off. */
    record ListWare(Place place, Pos shop, int index, boolean listed) implements Command {}

    /** Marks a known tile with a digit, taking it from any other tile. */
    record SetWaypoint(int digit, Place place, Pos pos) implements Command {}

    record ClearWaypoint(int digit) implements Command {}

    record Memorise(String spell) implements Command {}

    /** Frees a spell's levels. It stays in the library. */
    record Forget(String spell) implements Command {}

    record Train(Skill skill, Training training) implements Command {}

    /** Sets the level, in tenths, at which a skill's training stops; 0 for none. */
    record TrainTo(Skill skill, int tenths) implements Command {}

    record Shout() implements Command {}

    /** Sends the allies in earshot against the foe on a tile. */
    record OrderAttack(Pos target) implements Command {}

    record OrderFollow() implements Command {}

    record OrderWait() implements Command {}

    /** Has the allies break off, go a few steps one way, and wait there. */
    record OrderFallBack(Direction direction) implements Command {}

    /** Joins the god of the altar underfoot. */
    record Worship() implements Command {}

    /** One turn of digging at the remains or the grave underfoot. */
    record Dig() implements Command {}

    /** Notes that the player has read a ghost's morgue, and so knows its brand and spells. */
    record ReadMorgue(String bonesId) implements Command {}

    /** Speaks with a ghost whose wish has been told, or one that has bequests to give. It asks what the hero will do. */
    record Speak(String bonesId) implements Command {}

    /** Takes up a ghost's wish. An offering asks what to give. */
    record TakeUpWish(String bonesId) implements Command {}

    /** Brings a waiting ghost out to fight, after asking. */
    record CallOut(String bonesId) implements Command {}

    /** Takes the bequest with this index among those offered, asking which to give up for it if need be. */
    record Inherit(String bonesId, int offer) implements Command {}

    record Abandon() implements Command {}

    /** A line for wizard mode. */
    record Wizard(String line) implements Command {
        public static final String USAGE =
                "Try goto D:5, xl 12, skill axes 10, give ID [BRAND], learn ID, spawn ID, god ID [PIETY], heal, reveal or die.";
    }

    /** Answers a {@code CONFIRM} prompt with yes. */
    record Confirm() implements Command {}

    /** Answers a {@code CHOOSE} prompt. */
    record Choose(char key) implements Command {}

    /** Answers an {@code AIM} prompt. */
    record Aim(Pos target) implements Command {}

    /** Answers any prompt with no. */
    record Cancel() implements Command {}
}
