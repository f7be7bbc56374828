package charnel.text;

/**
 * Fills in a template, so that one wording serves hero and monster. It may hold {@code {subject}}, {@code {object}},
 * {@code {subject's}}, {@code {object's}}, {@code {its}} for the subject's own, and a {@code <verb>} in its "you" form,
 * which is made to agree with the subject.
 */
public final class Sentence {
    private Sentence() {}

    public static String of(String template, Noun subject) {
        return of(template, subject, Noun.SOMETHING);
    }

    // Only the template is scanned, so braces in a name are never taken for a placeholder.
    public static String of(String template, Noun subject, Noun object) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            char next = template.charAt(at);
            int end = next == '{' ? template.indexOf('}', at) : next == '<' ? template.indexOf('>', at) : -1;
            if (end < 0) {
                text.append(next);
                at++;
            } else {
                String word = template.substring(at + 1, end);
                text.append(next == '<' ? subject.verb(word) : slot(word, subject, object));
                at = end + 1;
            }
        }
        return English.capitalise(text.toString());
    }

    private static String slot(String name, Noun subject, Noun object) {
        return switch (name) {
            case "subject" -> subject.text();
            case "object" -> subject.secondPerson() && object.secondPerson() ? "yourself" : object.text();
            case "subject's" -> subject.possessive();
            case "object's" -> object.possessive();
            case "its" -> subject.own();
            default -> "{" + name + "}";
        };
    }
}
