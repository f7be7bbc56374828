package charnel.engine.action;

import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.TalentLetters;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Pack;
import charnel.protocol.Command;
import charnel.protocol.Inscriptions;
import charnel.protocol.Lettered;
import charnel.text.Clean;
import java.util.Map;

/** Inscriptions, letters and what is readied. Changing them takes no time. */
final class LabelActions {
    private LabelActions() {}

    /** It logs nothing, since the last messages of a life go into bones that other players read. */
    static Outcome inscribe(PlayContext play, Command.Inscribe command) {
        Pack pack = play.hero.pack;
        String text = Clean.line(command.text()).strip();
        if (pack.find(command.letter()).isEmpty()) {
            return CarryActions.NOT_CARRIED;
        }
        if (!Inscriptions.fits(text)) {
            return new Refused("That is too long: an inscription has room for " + Inscriptions.LONGEST + " letters.");
        }
        pack.replace(command.letter(), pack.get(command.letter()).withInscription(text));
        return Outcome.FREE;
    }

    static Outcome reletter(PlayContext play, Command.Reletter command) {
        if (!Lettered.isLetter(command.from()) || !Lettered.isLetter(command.to())) {
            return new Refused("A letter is one of a to z, or A to Z.");
        }
        return switch (command.list()) {
            case ITEM -> moveItem(play, command);
            case SPELL -> moveTalent(TalentLetters.ofSpells(play), play.hero.spellLetters, command);
            case ABILITY -> moveTalent(TalentLetters.ofAbilities(play), play.hero.abilityLetters, command);
        };
    }

    static Outcome ready(PlayContext play, String id) {
        boolean known = id.equals(Command.Ready.WEAPON)
                || play.catalogue.spells().find(id).isPresent()
                || play.catalogue.items().find(id).isPresent();
        if (!known) {
            return new Refused("There is no such spell or wand.");
        }
        play.hero.readied = id;
        return Outcome.FREE;
    }

    private static Outcome moveItem(PlayContext play, Command.Reletter command) {
        if (play.hero.pack.find(command.from()).isEmpty()) {
            return CarryActions.NOT_CARRIED;
        }
        play.hero.pack.swap(command.from(), command.to());
        play.hero.changed();
        return Outcome.FREE;
    }

    /** Every letter in the list is fixed, or another would slide into the gap. */
    private static Outcome moveTalent(
            Map<String, Character> present, Map<String, Character> fixed, Command.Reletter command) {
        char from = command.from();
        char to = command.to();
        if (!present.containsValue(from)) {
            return new Refused("You have nothing under that letter.");
        }
        fixed.clear();
        present.forEach((id, letter) -> fixed.put(id, letter == from ? to : letter == to ? from : letter));
        return Outcome.FREE;
    }
}
