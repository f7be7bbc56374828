package charnel.store.json;

import charnel.text.Clean;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the parser's complaints into words for people. Its own name classes and settings, and can quote raw controls. */
final class SyntaxErrors {
    static final String CUT_SHORT = "is cut short";

    private static final Pattern PART_OF_A_WORD =
            Pattern.compile("Unrecognized token '(t|tr|tru|f|fa|fal|fals|n|nu|nul)'");

    private SyntaxErrors() {}

    /** The parser takes a file that ends part of the way through true, false or null for one with a bad word. */
    static boolean endsInAWord(IOException error, byte[] bytes) {
        Matcher part = PART_OF_A_WORD.matcher(String.valueOf(error.getMessage()));
        return part.lookingAt() && new String(bytes, StandardCharsets.UTF_8).endsWith(part.group(1));
    }

    static String reword(IOException error) {
        String said = String.valueOf(
                error instanceof JsonProcessingException json ? json.getOriginalMessage() : error.getMessage());
        if (error instanceof StreamConstraintsException) {
            return overLimit(said);
        }
        if (error instanceof CharConversionException || said.contains("Invalid UTF")) {
            return "is not Unicode text; save it as UTF-8";
        }
        if (said.startsWith("Duplicate field")) {
            return "is given twice";
        }
        if (said.contains("end-of-input")) {
            return CUT_SHORT;
        }
        String gist = said.replaceAll("\\s*\\((code|CTRL-CHAR|for \\w+ starting).*?\\)(?=\\)|:|$| )", "")
                .replaceAll("(?s)(: (was expecting \\(|enable|expected a valid value)| \\(for ).*", "");
        return "is not valid JSON: " + Clean.excerpt(gist, 120);
    }

    private static String overLimit(String said) {
        if (said.contains("nesting")) {
            return "is nested deeper than the limit of " + Limit.DEPTH;
        }
        if (said.contains("Token count")) {
            return "has more than the limit of " + Limit.TOKENS + " values";
        }
        return said.contains("Number")
                ? "is too long a number"
                : "is longer than the limit of " + Limit.TEXT + " characters";
    }
}
