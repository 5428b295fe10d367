package dev.parlor.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** A download that a spreadsheet opens rightly: RFC 4180, in UTF-8 with the byte order mark that Excel needs. */
public final class Csv implements Closeable {
    /** A spreadsheet would run these as a formula, or read them as a number, a date or a truth value. */
    private static final Pattern NOT_READ_AS_TEXT =
            Pattern.compile("(?is)[=+\\-@\\t\\r＝＋－＠].*|[\\d\\s.,:/%e+$()-]*\\d[\\s.%)]*|true|false");

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");

    private final Writer out;

    public Csv(HttpServletResponse response, String fileName) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        out.write('\uFEFF');
    }

    /** A cell is a string, a number, a truth value, a time, or an {@code Optional} of one. */
    public void row(Object... cells) {
        try {
            out.write(Arrays.stream(cells).map(Csv::cell).collect(Collectors.joining(",", "", "\r\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private static String cell(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(Csv::cell).orElse("");
        } else if (value instanceof ZonedDateTime time) {
            return TIME.format(time);
        } else if (value instanceof String text) {
            return '"' + (NOT_READ_AS_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
        }
        return value.toString();
    }
}
