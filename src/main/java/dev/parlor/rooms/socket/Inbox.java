package dev.parlor.rooms.socket;

import org.jspecify.annotations.Nullable;

/** Joins the parts of one socket's text messages. Tomcat's buffer is kept small, since every socket has its own. */
final class Inbox {
    static final int MAX_MESSAGE_BYTES = 64 * 1024;

    private @Nullable StringBuilder partial;
    private int bytes;

    /** The whole message once its last part has come, unless it is too large. */
    @Nullable
    String add(String part, boolean last) {
        for (int index = 0; index < part.length(); index++) {
            char unit = part.charAt(index);
            bytes += unit < 0x80 ? 1 : (unit < 0x800 || Character.isSurrogate(unit)) ? 2 : 3;
        }
        if (isTooLarge() || !last) {
            partial = partial == null ? new StringBuilder(part) : partial.append(part);
            return null;
        }
        String message = partial == null ? part : partial.append(part).toString();
        partial = null;
        bytes = 0;
        return message;
    }

    boolean isTooLarge() {
        return bytes > MAX_MESSAGE_BYTES;
    }
}
