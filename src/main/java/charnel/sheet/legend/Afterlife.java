package charnel.sheet.legend;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.Catalogue;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.protocol.Dossier;
import charnel.sheet.GhostWords;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Spelt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a hero became after death, and what has befallen the ghost since. */
final class Afterlife {
    private final Dossier dossier;
    private final Departed departed;
    private final Bones bones;
    private final Catalogue catalogue;
    private final GhostWords words;
    private final List<Visit> visits;

    Afterlife(Dossier dossier, Catalogue catalogue) {
        this.dossier = dossier;
        this.catalogue = catalogue;
        departed = dossier.departed();
        bones = departed.bones();
        words = new GhostWords(bones, new GhostFactory(catalogue).build(departed), catalogue);
        visits = Visit.all(departed);
    }

    /** How it fights and what it wants, unless that is over. */
    Prose ghost() {
        Prose prose = new Prose(bones.seed());
        if (bones.won()) {
            return keeper(prose);
        }
        Ghost ghost = words.ghost();
        String kind = English.a(ghost.temperament().title());
        if (departed.rest().isPresent()) {
            prose.say("For a time %s walked as %s.", departed.name(), kind);
            words.wish().ifPresent(wish -> prose.say("What it wanted most was %s.", wish.text()));
            return prose;
        }
        prose.say(
                "%s did not stay down, and is now %s.|What is left of %s is %s.|Death has made %s %s.",
                departed.name(), kind);
        prose.say("%s", words.fight("its old", departed.name()));
        words.wish()
                .ifPresent(wish -> prose.say("It wishes %s.|Its one wish is %s.|All that it asks is %s.", wish.text()));
        return prose;
    }

    private Prose keeper(Prose prose) {
        Departed holder = dossier.keeper();
        if (holder != null && !holder.id().equals(departed.id())) {
            return prose.say("The post is now held by %s.", holder.name());
        }
        return prose.say(
                "The ghost of %s %s the Charnel House until another hero wins. %s",
                departed.name(),
                holder != null || bones.equals(dossier.bundledKeeper()) ? "keeps" : "would keep",
                words.fight("its old", departed.name()));
    }

    /** Whom it has met, and how things stand. */
    Prose deeds() {
        Prose prose = new Prose(bones.seed());
        meetings(prose);
        kills(prose);
        List<String> victors = heroes(visit -> visit.has(Kind.BEATEN) && !visit.laidToRest());
        if (!victors.isEmpty()) {
            prose.say(
                    "It was beaten by %s, but never buried, and so it came back.|It lost to %s, and rose again for want of a grave.",
                    Wording.few(victors));
        }
        thefts(prose);
        raising(prose);
        if (!bones.won()) {
            standing(prose);
        }
        return prose;
    }

    private void meetings(Prose prose) {
        if (visits.size() > 1) {
            prose.say(
                    "It has been found by %s, of whom %s was the first.|In all, %s have come upon the ghost, beginning with %s.",
                    Spelt.count(visits.size(), "hero"), visits.get(0).hero());
        } else if (visits.size() == 1 && isUneventful(visits.get(0))) {
            prose.say(
                    "Only %s has ever found it.|The one hero to come upon it was %s.",
                    visits.get(0).hero());
        } else if (visits.isEmpty() && !bones.won()) {
            prose.say("No hero has met it yet.|Nobody has found it yet.");
        }
    }

    /** Any other visit has a sentence of its own, which names the hero. */
    private static boolean isUneventful(Visit visit) {
        return visit.entries().stream().allMatch(entry -> entry.kind() == Kind.MET || entry.kind() == Kind.FADED);
    }

    private void kills(Prose prose) {
        Renown renown = Renown.of(departed, catalogue);
        if (renown.victims().isEmpty()) {
            return;
        }
        String title = renown.title() == null ? "" : ", and is known for it as " + renown.titled(departed.name());
        prose.say("The ghost has killed %s%s.|It has been the death of %s%s.", Wording.few(renown.victims()), title);
    }

    /** Only the greatest is told, and by its first thing. Taking from the dead whom one buries is no theft. */
    private void thefts(Prose prose) {
        visits.stream()
                .filter(visit -> visit.has(Kind.TAKEN) && !visit.laidToRest())
                .max(Comparator.comparingLong(visit -> visit.entries(Kind.TAKEN).count()))
                .ifPresent(thief -> {
                    List<Belonging> taken = thief.entries(Kind.TAKEN)
                            .map(HistoryEntry::belonging)
                            .filter(index ->
                                    index >= 0 && index < bones.belongings().size())
                            .map(bones.belongings()::get)
                            .toList();
                    if (!taken.isEmpty()) {
                        String more = taken.size() == 1 ? "" : " and " + Spelt.count(taken.size() - 1, "other thing");
                        prose.say(
                                "It was robbed by %s, who made off with %s%s.",
                                thief.hero(), taken.get(0).name(), more);
                    }
                });
    }

    private void raising(Prose prose) {
        List<String> robbers = heroes(visit -> visit.has(Kind.RAISED));
        if (!robbers.isEmpty()) {
            List<String> sextons = heroes(Visit::laidToRest);
            prose.say(
                    "It was laid to rest%s, but dug up again by %s, and came out murderous.",
                    sextons.isEmpty() ? "" : " by " + sextons.get(0), Wording.few(robbers));
        }
    }

    private void standing(Prose prose) {
        Optional<Kind> rest = departed.rest();
        if (rest.isPresent()) {
            Visit last = visits.stream()
                    .filter(visit -> visit.has(rest.get()))
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            prose.say(
                    switch (rest.get()) {
                        case GRANTED ->
                            "In the end %s did what it asked, and %s is at rest.|It was %s who granted its wish, and so %s is at rest.";
                        case SLABBED -> "In the end %s cut its name on a slab, and %s is at rest.";
                        default ->
                            last.has(Kind.BEATEN)
                                    ? "In the end %s beat it and laid it to rest, and %s walks no more."
                                    : "In the end %s gave it a grave, and %s walks no more.";
                    },
                    last.hero(),
                    departed.name());
        } else if (hasFaded()) {
            prose.say("Passed by and left alone, it has faded.");
        } else {
            prose.say(
                    "It is still there, %s.|It waits %s to this day.|Look for it %s.",
                    Wording.where(catalogue, bones.place()));
        }
    }

    private boolean hasFaded() {
        return departed.history().stream()
                .map(HistoryEntry::kind)
                .filter(kind -> kind == Kind.FADED || kind == Kind.RESTORED || kind == Kind.RAISED)
                .reduce((earlier, later) -> later)
                .equals(Optional.of(Kind.FADED));
    }

    private List<String> heroes(Predicate<Visit> wanted) {
        return visits.stream().filter(wanted).map(Visit::hero).toList();
    }
}
