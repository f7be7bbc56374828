package charnel.ui;

import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.dead.RuleSet;
import charnel.protocol.Archive;
import charnel.protocol.LogEntry;
import charnel.protocol.Setup;
import java.util.Optional;

/** Names the player's last hero at the opening of a game, when that hero is not among the dead whom the game awaits. */
final class LastHero {
    private LastHero() {}

    /** Nothing under rules in which nobody is awaited. */
    static Optional<String> line(Catalogue catalogue, Setup setup, Archive archive) {
        RuleSet rules = catalogue.ruleSets().get(setup.ghosts());
        return rules.awaits().isEmpty()
                ? Optional.empty()
                : archive.lastGame(setup.player()).flatMap(last -> switch (last.outcome()) {
                    case WON -> archive.keeper().map(keeper -> keeping(keeper, setup.player()));
                    case QUIT -> Optional.of(last.name() + " walked away, and only the dead wait for you.");
                    case DIED ->
                        last.leftBones()
                                ? Optional.empty()
                                : Optional.of(last.name() + ", whom you lost to " + last.killer() + ", does not wait: "
                                        + why(catalogue, rules, last) + ".");
                });
    }

    /** In a shared store, another player may have won since. */
    private static String keeping(Departed keeper, String player) {
        return keeper.name()
                + (keeper.belongsTo(player)
                        ? ", who won for you, is the Keeper now, and will not go easy on you."
                        : ", who won for " + keeper.bones().player() + ", is the Keeper now.");
    }

    private static String why(Catalogue catalogue, RuleSet rules, LogEntry last) {
        if (!last.ghosts().equals(rules.id())) {
            return "that game was under other rules";
        }
        if (catalogue.species().has(last.species(), species -> species.stats().has(Stat.UNDEAD))) {
            return "the undead leave no ghost";
        }
        return catalogue
                .findPlace(last.place())
                .map(catalogue::branch)
                .filter(branch -> !branch.holdsBones())
                .map(branch -> "no ghost is left in " + branch.definite())
                .orElse("ghosts begin on " + new Place(catalogue.start().branch(), rules.fromDepth()));
    }
}
