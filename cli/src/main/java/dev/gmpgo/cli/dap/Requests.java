package dev.gmpgo.cli.dap;

import java.io.InputStream;
import java.util.List;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageIssueHandler;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugRequestMessage;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Reads a client's messages. It answers one that has no meaning at all, and finds the next. */
final class Requests extends StreamMessageProducer {
  private final MessageIssueHandler answerer;

  Requests(InputStream in, MessageJsonHandler json, MessageIssueHandler answerer) {
    super(in, json, answerer);
    this.answerer = answerer;
  }

  /** After a wrong length, what is left of that message comes before the next one's header. */
  @Override
  protected void parseHeader(String line, Headers headers) {
    super.parseHeader(
        line.substring(Math.max(0, line.lastIndexOf(CONTENT_LENGTH_HEADER))), headers);
  }

  /** No request has the number 0, so the response is mistaken for no other. */
  @Override
  protected void fireError(Throwable error) {
    DebugRequestMessage unknown = new DebugRequestMessage();
    unknown.setId(0);
    unknown.setMethod("");
    String why = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
    try {
      answerer.handle(
          unknown,
          List.of(
              new MessageIssue(
                  "a malformed message: " + why, ResponseErrorCode.ParseError.getValue())));
    } catch (JsonRpcException e) {
      close(); // Nobody reads the answers.
    }
  }
}
