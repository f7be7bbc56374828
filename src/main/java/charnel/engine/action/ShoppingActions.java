package charnel.engine.action;

import charnel.content.basic.Place;
import charnel.engine.measure.Gates;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.sheet.Wording;
import java.util.ArrayList;
import java.util.List;

/** Keeps the shopping list, and tells when something on it comes within the hero's means. */
public final class ShoppingActions {
    private ShoppingActions() {}

    static Outcome list(PlayContext play, Command.ListWare ask) {
        Level level = play.world.levels.get(ask.place());
        Shop shop = level == null || !level.memory.trodden.containsKey(ask.shop()) ? null : level.shops.get(ask.shop());
        if (level == null
                || shop == null
                || ask.index() < 0
                || ask.index() >= shop.wares().size()) {
            return new Outcome.Refused("You know of no such thing for sale.");
        }
        Shop without = shop.unlisting(ask.index());
        level.shops.put(
                ask.shop(),
                ask.listed()
                        ? without.listing(new Shop.Listed(ask.index(), isAffordable(play, shop, ask.index())))
                        : without);
        return Outcome.FREE;
    }

    /** Tells of each listed thing once, and again only if it has been out of reach since. */
    public static void remind(PlayContext play) {
        List<String> news = new ArrayList<>();
        for (Level level : play.world.levels.values()) {
            level.shops.replaceAll((pos, shop) -> reviewed(play, level.place, shop, news));
        }
        if (!news.isEmpty()) {
            play.log.say(
                    Report.Tone.NEWS,
                    "You can now afford "
                            + (news.size() == 1 ? news.get(0) : news.size() + " things on your shopping list") + ".");
        }
    }

    private static Shop reviewed(PlayContext play, Place place, Shop shop, List<String> news) {
        Shop reviewed = shop;
        for (Shop.Listed listed : shop.listed()) {
            boolean affordable = isAffordable(play, shop, listed.index());
            if (affordable != listed.affordable()) {
                reviewed = reviewed.unlisting(listed.index()).listing(new Shop.Listed(listed.index(), affordable));
                if (affordable && !Gates.isClosed(play, play.catalogue.branch(place))) {
                    news.add(ItemNames.full(play, shop.wares().get(listed.index())) + ", "
                            + Wording.where(play.catalogue, place.toString()));
                }
            }
        }
        return reviewed;
    }

    private static boolean isAffordable(PlayContext play, Shop shop, int index) {
        return PricesAndPoints.price(play, shop, shop.wares().get(index)) <= play.hero.gold;
    }
}
