package charnel.engine.rules;

import charnel.content.creature.Boon;
import charnel.engine.world.Item;
import charnel.protocol.Report.Tone;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;

/** Announces the boons of a species or god as they are reached, and hands over their gifts. */
public final class Boons {
    private Boons() {}

    /** For the boons above one level, up to another. A gift is given once, however often its level is reached. */
    public static void grant(PlayContext play, String giver, List<Boon> boons, int above, int upTo) {
        for (int index = 0; index < boons.size(); index++) {
            Boon boon = boons.get(index);
            String gift = giver + ":" + index;
            if (boon.at() > above && boon.at() <= upTo && !play.hero.gifts.contains(gift)) {
                play.hero.gifts.add(gift);
                play.log.say(Tone.GOOD, Sentence.of(boon.message(), Noun.YOU));
                give(play, boon);
            }
        }
    }

    private static void give(PlayContext play, Boon boon) {
        play.catalogue
                .spells()
                .find(boon.spell())
                .ifPresent(spell -> Identification.addToLibrary(play, List.of(spell.id())));
        play.catalogue
                .items()
                .find(boon.item())
                .ifPresent(kind -> Placement.drop(
                        play, play.hero.body.pos, Item.of(kind, 1).identified()));
    }
}
