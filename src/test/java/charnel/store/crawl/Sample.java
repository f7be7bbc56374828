package charnel.store.crawl;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import java.nio.charset.StandardCharsets;

/** A dump in Crawl's layout, of a hero of our own, to be edited into each of the forms that Crawl writes. */
public record Sample(String text) {
    public static final String BANNER = " Dungeon Crawl Stone Soup version 0.28.0 (console) character file.";
    public static final String DEATH = "Slain by a merfolk impaler (9 damage)";
    public static final String WEAPON = "a +3 demon trident of freezing (weapon)";
    public static final String SPELL = "a - Throw Icicle          Conj/Ice       40%        3d7       4%          4";

    public static final Sample WREN = new Sample("""
             Dungeon Crawl Stone Soup version 0.28.0 (console) character file.

            Game seed: 18446744073709551615

            41200 Wren the Impaler (level 14, -2/117 HPs)
                         Began as a Merfolk Gladiator on Mar 9, 2022.
                         Was an Elder of Okawaru.
                         Slain by a merfolk impaler (9 damage)
                         ... on level 2 of the Shoals.
                         The game lasted 01:52:10 (27311 turns).

            Wren the Impaler (Merfolk Gladiator)               Turns: 27311, Time: 01:52:11

            Health: -2/117     AC: 16    Str: 19    XL:     14   Next: 31%
            Magic:  12/17      EV: 21    Int:  9    God:    Okawaru [****..]
            Gold:   412        SH:  8    Dex: 17    Spells: 9/15 levels left

            rFire   + . .      SeeInvis +   c - +3 demon trident (freeze)
            rCold   x . .      Faith    .   d - +1 buckler
            rNeg    . . .      Spirit   .   b - +2 ring mail {rElec SInv}
            rPois   +          Reflect  .   (no helmet)
            rElec   .          Harm     .   (no cloak)
            Will    ++...                   (no boots)

            @: slowed, very slow
            A: mertail, nimble swimmer

            You were on level 2 of the Shoals.

            Inventory:

            Hand Weapons
             a - a +0 spear
             c - a +3 demon trident of freezing (weapon)
            Armour
             b - the +2 ring mail of Low Tide (worn) {rElec SInv}
               (It lay on level 7 of the Dungeon)

               A line about each of its powers.
             d - a +1 buckler (worn)
            Wands
             w - a wand of iceblast (3)
            Scrolls
             s - 2 scrolls of amnesia
            Potions
             h - 2 potions of heal wounds
             i - a potion of haste {last one}


               Skills:
             + Level 12.4 Fighting
             * Level 16.9 Polearms
               Level 3.0(9.7) Axes
             - Level 6.1 Ice Magic


            You had 9 spell levels left.
            You knew the following spells:

             Your Spells              Type           Power      Damage    Failure   Level
            a - Throw Icicle          Conj/Ice       40%        3d7       4%          4
            b - Iskenderun's Mystic   Conj/Tloc      21%        2d6       38%         4

            Your spell library contained the following spells:

             Spells                   Type           Power      Damage    Failure   Level
             Fireball                 Conj/Fire      8%         3d5       0%          5


            Message History

            You die...

            ..#~~~
            .@m~~~

            Notes
            Turn   | Place    | Note
            -------+----------+-------------------------------------------
                 0 | D:1      | Wren the Merfolk Gladiator began the quest for the Orb.

            Action                   |  1- 3 |  4- 6 |  7- 9 || total
            -------------------------+-------+-------+-------++-------
            Melee: Spear             |    80 |   120 |       ||   200
                   Demon trident     |       |       |   700 ||   700
             Cast: Throw Icicle      |       |     5 |    30 ||    35
                   Iskenderun's Myst |       |       |     6 ||     6
                   Call Imp          |     2 |       |       ||     2
            Throw: Javelin           |       |    11 |       ||    11
             Stab: Sleeping          |     3 |       |     1 ||     4
            """);

    static final CrawlTables TABLES = TablesFile.read(TestContent.CATALOGUE, null);
    static final Equivalents EQUIVALENTS = new Equivalents(TABLES, TestContent.CATALOGUE);

    /** With each text replaced, wherever it stands, by the one after it. */
    public Sample with(String... changes) {
        String edited = text;
        for (int i = 0; i < changes.length; i += 2) {
            if (!edited.contains(changes[i])) {
                throw new IllegalArgumentException("The dump lacks " + changes[i]);
            }
            edited = edited.replace(changes[i], changes[i + 1]);
        }
        return new Sample(edited);
    }

    /** Without the stretch from one text up to another. */
    public Sample without(String from, String upTo) {
        int start = text.indexOf(from);
        return new Sample(text.substring(0, start) + text.substring(text.indexOf(upTo, start)));
    }

    public Sample level(int xl) {
        return with("level 14", "level " + xl, "XL:     14", "XL:     " + xl);
    }

    public Sample place(String phrase) {
        return with("on level 2 of the Shoals", phrase);
    }

    public Sample unarmed() {
        return with(" (weapon)", "", "c - +3 demon trident (freeze)", "  - Unarmed");
    }

    public Sample alive() {
        return without("41200", "Wren the Impaler (Merfolk").with("You were on", "You are on");
    }

    public byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    Reading reading() {
        return DumpReader.read(new DumpText("wren.txt", bytes()), TABLES);
    }

    Bones bones() {
        return bones(bytes());
    }

    DeadHero hero() {
        return bones().hero();
    }

    static Bones bones(byte[] dump) {
        return new Translator(
                        (Reading.Dump) DumpReader.read(new DumpText("wren.txt", dump), TABLES),
                        new Lookups(EQUIVALENTS))
                .bones("ann");
    }
}
