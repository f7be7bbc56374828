package charnel.ui;

import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.dead.RuleSet;
import charnel.protocol.Archive;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.protocol.Setup;
import java.util.Optional;

/** Names the player's last hero at the opening of a game, when that hero left no ghost for the game to name. */
final class Unreturned {
    private Unreturned() {}

    /** Nothing for a winner, or under rules in which nobody is awaited. */
    static Optional<String> line(Catalogue catalogue, Setup setup, Archive archive) {
        RuleSet rules = catalogue.ruleSets().get(setup.ghosts());
        return rules.awaits().isEmpty()
                ? Optional.empty()
                : archive.lastGame(setup.player())
                        .filter(last -> !last.leftBones() && last.outcome() != Ending.Outcome.WON)
                        .map(last -> last.outcome() == Ending.Outcome.QUIT
                                ? last.name() + " walked away, and only the dead wait for you."
                                : last.name() + ", whom you lost to " + last.killer() + ", does not wait: "
                                        + why(catalogue, rules, last) + ".");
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
