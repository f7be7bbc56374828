package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.creature.Background;
import charnel.engine.measure.Gear;
import charnel.engine.measure.SkillShares;
import charnel.engine.rules.Identification;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;

/** Makes a hero ready to play. */
public final class HeroSetup {

    private HeroSetup() {}

    /** Gives a new hero their background's skills, kit, spells and god. */
    public static void begin(PlayContext play) {
        Hero hero = play.hero;
        Background background = play.background();
        background.skills().forEach((skill, level) -> {
            hero.study(skill).level = level;
            hero.study(skill).practice = Math.min(SkillShares.FULL_PRACTICE, level * SkillShares.FULL_PRACTICE / 5);
        });
        background
                .kit()
                .forEach(gear -> issue(
                        play,
                        Item.of(play.catalogue.items().get(gear.item()), Math.max(1, gear.count()))
                                .withPlus(gear.plus())
                                .withBrand(gear.brand())));
        hero.addToLibrary(background.spells());
        background.spells().forEach(spell -> hero.spells.put(spell, 0));
        hero.gold += background.gold();
        play.catalogue
                .gods()
                .find(background.god())
                .filter(god -> !god.refusesUndead() || !play.species().stats().has(Stat.UNDEAD))
                .ifPresent(god -> Piety.join(play, god, background.piety()));
        fill(play);
    }

    static void issue(PlayContext play, Item item) {
        Pack pack = play.hero.pack;
        ItemKind kind = play.kind(item);
        Slot slot = kind.slot();
        Identification.discover(play, kind);
        if (kind.category() == ItemCategory.BOOK) {
            play.hero.addToLibrary(kind.spells());
        } else if (slot == null || !play.species().cannotWear().contains(slot)) {
            char letter = pack.letterFor(item, kind.category().stacks()).orElseThrow();
            pack.add(letter, item.identified());
            if (slot != null && Gear.inTheWay(play, letter, slot).isEmpty()) {
                pack.equip(letter, slot);
            }
        }
    }

    static void fill(PlayContext play) {
        Hero hero = play.hero;
        hero.changed();
        hero.body.hp = play.maxHp(hero.body);
        hero.mp = play.stats(hero.body).get(Stat.MAX_MP);
    }
}
