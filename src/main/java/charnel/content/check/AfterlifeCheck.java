package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.dead.HauntKind;
import charnel.content.dead.Style;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.text.Ids;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Checks what makes people of the dead: voices, wishes, bequests and burdens. */
record AfterlifeCheck(Catalogue catalogue, PowerCheck powers) {
    private static final Pattern FACT = Pattern.compile("\\{(" + String.join("|", Voice.FACTS) + ")}");

    void voice(DataField field, Voice voice) {
        if (!voice.id().equals(Voice.ANY)) {
            temperament(field, voice.id());
        }
        field.at("lines").each(voice.lines(), (each, line) -> pattern(each.at("text"), line.text()));
    }

    void wish(DataField field, WishKind wish) {
        field.at("frequency").atLeast(wish.frequency(), 1);
        pattern(field.at("text"), wish.text());
        field.at("asks").require(!wish.asks().isEmpty(), "needs at least one line");
        field.at("asks").each(wish.asks(), AfterlifeCheck::pattern);
        field.at("status").names(wish.status(), catalogue.statuses(), "status");
        field.at("titles").each(wish.titles(), AfterlifeCheck::pattern);
        switch (wish.task()) {
            case AVENGE -> field.at("titles").filled(wish.titles());
            case FINISH, OFFERING -> {
                field.at("amount").atLeast(wish.amount(), 1);
                field.at("status").require(wish.status() != null, "is needed by this task");
            }
            case VIGIL -> field.at("amount").atLeast(wish.amount(), 1);
            case REMATCH, COMPANY -> {}
        }
    }

    void bequest(DataField field, Bequest bequest) {
        field.at("of")
                .each(
                        bequest.of(),
                        (each, id) -> each.require(
                                isSource(bequest.kind(), id), "\"" + id + "\" gives no bequest of this kind"));
        field.at("ability").names(bequest.ability(), catalogue.abilities(), "ability");
        field.at("triggers").each(bequest.triggers(), powers::trigger);
    }

    void burden(DataField field, Burden burden) {
        temperament(field, burden.id());
        field.at("triggers").each(burden.triggers(), powers::trigger);
    }

    /** Whether an id is one that an ability's {@code ghostsOf} can hold. */
    static boolean shapesAManner(Catalogue catalogue, String id) {
        return isId(Skill.values(), id)
                || isId(Style.values(), id)
                || catalogue.backgrounds().has(id)
                || HauntKind.TEMPERAMENTS.contains(id);
    }

    private boolean isSource(Bequest.Kind kind, String id) {
        return switch (kind) {
            case SPELL, HEIRLOOM -> isId(Skill.values(), id);
            case BLOOD -> catalogue.species().has(id);
            case FAITH -> catalogue.gods().has(id);
            case LESSON -> isId(Bequest.Danger.values(), id);
            case SHADE -> isId(Style.values(), id);
        };
    }

    private static boolean isId(Enum<?>[] constants, String id) {
        return Arrays.stream(constants).map(Ids::of).anyMatch(id::equals);
    }

    private static void temperament(DataField field, String id) {
        field.at("id").require(HauntKind.TEMPERAMENTS.contains(id), "no temperament has the id \"" + id + "\"");
    }

    private static void pattern(DataField field, String text) {
        field.require(!text.isBlank(), "must not be empty");
        field.require(
                !FACT.matcher(text).replaceAll("").matches(".*[{}].*"),
                "may hold only these in braces: " + String.join(", ", Voice.FACTS));
    }
}
