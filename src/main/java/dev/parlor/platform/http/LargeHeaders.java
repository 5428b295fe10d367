package dev.parlor.platform.http;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** A browser sends the cookies of other sites on the same domain too. Tomcat turns away too many before any of Parlor runs. */
@Component
class LargeHeaders implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final String ADVICE = """
            This request could not be read: its address is malformed, or its headers are too large.
            If the address is right, clear this domain's cookies and try again.
            """;

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // The limit on the headers' size bounds their number.
        factory.addConnectorCustomizers(connector -> connector.setMaxCookieCount(-1));
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new Advice()));
    }

    private static final class Advice extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            if (response.getStatus() != Response.SC_BAD_REQUEST
                    || response.getContentWritten() > 0
                    || !response.setErrorReported()) {
                return;
            }
            try {
                response.setContentType("text/plain;charset=UTF-8");
                Writer body = response.getReporter();
                if (body != null) {
                    body.write(ADVICE);
                    response.finishResponse();
                }
            } catch (IOException e) {
                // The client has left.
            }
        }
    }
}
