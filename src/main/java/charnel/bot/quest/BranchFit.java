package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.content.Catalogue;
import charnel.content.basic.Element;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Branch;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.content.power.Talent;
import charnel.protocol.ItemView;
import charnel.protocol.TalentView;
import java.util.List;
import java.util.stream.Stream;

/** How well a branch suits the hero, from what its monsters deal and resist. An even match is 1. */
final class BranchFit {
    private BranchFit() {}

    static double of(BotContext now, Branch branch) {
        Catalogue catalogue = now.view().catalogue();
        List<Element> dealt = dealtByHero(now);
        double total = 0;
        double weights = 0;
        for (MonsterKind kind : catalogue.monsters().all()) {
            int weight = branch.places().stream().mapToInt(kind::frequencyAt).sum();
            if (weight > 0) {
                double edge = share(dealt, kind.stats());
                total += weight
                        * (1 + edge - share(dealtBy(catalogue, kind), now.hero().stats()));
                weights += weight;
            }
        }
        return weights == 0 ? 1 : total / weights;
    }

    /** How much of a mix of damage gets through. One part of any mix is taken to be plain blows. */
    private static double share(List<Element> mix, Stats target) {
        return (100.0
                        + mix.stream()
                                .mapToInt(element -> element.percentTakenBy(target))
                                .sum())
                / (100 * (mix.size() + 1));
    }

    private static List<Element> dealtByHero(BotContext now) {
        return mix(
                now.view().spells().stream().map(TalentView::talent),
                now.inventory().stream().filter(ItemView::equipped).flatMap(item -> Stream.ofNullable(item.brand())));
    }

    private static List<Element> dealtBy(Catalogue catalogue, MonsterKind kind) {
        return mix(
                kind.talents().stream().map(catalogue::talent),
                kind.attacks().stream()
                        .flatMap(blow -> Stream.ofNullable(blow.brand()))
                        .map(catalogue.brands()::get));
    }

    private static List<Element> mix(Stream<Talent> talents, Stream<Brand> brands) {
        return Stream.concat(
                        talents.flatMap(talent -> talent.power().effects().stream())
                                .flatMap(effect -> effect instanceof Effect.Damage damage
                                        ? Stream.of(damage.element())
                                        : Stream.empty()),
                        brands.flatMap(brand -> Stream.ofNullable(brand.element())))
                .toList();
    }
}
