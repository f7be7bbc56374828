package charnel.sheet.legend;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.protocol.Dossier;
import charnel.sheet.GhostWords;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What one of the dead inherited, and where what they left has gone. */
record LineStory(Dossier dossier, Catalogue catalogue) {
    private static final int MOST_HEIRS = 3;

    Prose line() {
        Departed departed = dossier.departed();
        Bones bones = departed.bones();
        Prose prose = new Prose(bones.seed());
        List<Inherited> held = bones.lived().bequests();
        if (!held.isEmpty()) {
            prose.say(
                    "In life %s had inherited %s, and the ghost kept %s.",
                    departed.name(),
                    English.list(held.stream()
                            .map(one -> name(one) + " from " + one.giver())
                            .toList()),
                    held.size() == 1 ? "it" : "them");
            held.stream()
                    .filter(one -> one.line().size() > 1)
                    .forEach(one -> prose.say("%s", descent(name(one), one.line())));
        }

        Visit.all(departed).stream()
                .flatMap(visit -> visit.entries(Kind.BEQUEATHED).map(gift -> gift.about(visit.hero(), gift.thing())))
                .limit(MOST_HEIRS)
                .forEach(gift -> heir(prose, gift));

        if (departed.rest().isEmpty() && !bones.won()) {
            new GhostWords(bones, new GhostFactory(catalogue).build(departed), catalogue)
                    .offers()
                    .ifPresent(offers -> prose.say(
                            "Whoever grants its wish may have %s.|To the hero who grants its wish it will leave %s.",
                            offers));
        }
        return prose;
    }

    /** A sentence on a bequest that has had more than one giver. */
    private static String descent(String bequest, List<String> line) {
        return "The line of " + bequest + " began with " + line.get(0) + ", and came down through "
                + Wording.few(line.subList(1, line.size())) + ".";
    }

    private void heir(Prose prose, HistoryEntry gift) {
        String thing = gift.thing();
        prose.say(
                "%s left %s to %s%s.",
                dossier.departed().name(),
                thing == null ? "a bequest" : Wording.name(catalogue.bequests(), thing),
                Objects.requireNonNull(gift.hero()),
                dossier.other(gift.game()).map(heir -> fate(heir, gift)).orElse(""));
        dossier.other(gift.game()).filter(heir -> kept(heir, gift)).ifPresent(heir -> {
            List<String> victims = Renown.of(heir, catalogue).victims();
            if (!victims.isEmpty()) {
                prose.say("Armed with it, the ghost of %s went on to kill %s.", heir.name(), Wording.few(victims));
            }
            nextHeir(heir, gift).ifPresent(next -> prose.say("From %s it passed in turn to %s.", heir.name(), next));
        });
    }

    private String fate(Departed heir, HistoryEntry gift) {
        Bones bones = heir.bones();
        String end = bones.won() ? "won" : "died " + Wording.whereDied(catalogue, bones);
        return kept(heir, gift) ? ", who still had it when they " + end : ", who later " + end;
    }

    private boolean kept(Departed heir, HistoryEntry gift) {
        return heir.bones().lived().bequests().stream()
                .anyMatch(held -> held.bequest().equals(gift.thing())
                        && held.from().equals(dossier.departed().id()));
    }

    private static Optional<String> nextHeir(Departed heir, HistoryEntry gift) {
        return Visit.all(heir).stream()
                .filter(visit ->
                        visit.entries(Kind.BEQUEATHED).anyMatch(next -> Objects.equals(next.thing(), gift.thing())))
                .map(Visit::hero)
                .findFirst();
    }

    private String name(Inherited inherited) {
        return Wording.name(catalogue.bequests(), inherited.bequest());
    }
}
