package dev.gmpgo.cli.dap;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.DebugException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageProducer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.debug.DebugLauncher;
import org.eclipse.lsp4j.jsonrpc.json.ConcurrentMessageProcessor;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** LSP4J's end of two streams, set up so that whatever fails is an error response and no more. */
final class Connection {
  private final Launcher<IDebugProtocolClient> launcher;
  private final ExecutorService reader;
  private final Runnable ended;

  /**
   * @param responded runs after each request has had its response
   * @param ended runs once there is nothing more to read
   */
  Connection(
      InputStream in,
      OutputStream out,
      IDebugProtocolServer server,
      Runnable responded,
      Runnable ended) {
    reader =
        Executors.newSingleThreadExecutor(
            task -> {
              Thread thread = new Thread(task, "requests");
              thread.setDaemon(true);
              return thread;
            });
    launcher =
        new Builder()
            .setLocalService(server)
            .setRemoteInterface(IDebugProtocolClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(reader)
            .setExceptionHandler(Connection::error)
            .wrapMessages(
                consumer ->
                    message -> {
                      consumer.consume(message);
                      if (message instanceof RequestMessage) {
                        responded.run();
                      }
                    })
            .create();
    this.ended = ended;
  }

  IDebugProtocolClient client() {
    return launcher.getRemoteProxy();
  }

  /** The reader has one thread, so what is given to it next runs when the input has ended. */
  void listen() {
    Future<Void> unused = launcher.startListening();
    reader.execute(ended);
    reader.shutdown();
  }

  /** Has {@link Requests} read the input. */
  private static final class Builder extends DebugLauncher.Builder<IDebugProtocolClient> {
    private @Nullable Requests requests;

    @Override
    protected RemoteEndpoint createRemoteEndpoint(MessageJsonHandler json) {
      RemoteEndpoint endpoint = super.createRemoteEndpoint(json);
      requests = new Requests(input, json, endpoint);
      return endpoint;
    }

    @Override
    protected ConcurrentMessageProcessor createMessageProcessor(
        MessageProducer unused, MessageConsumer consumer, IDebugProtocolClient client) {
      return super.createMessageProcessor(requireNonNull(requests), consumer, client);
    }
  }

  private static ResponseError error(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String message =
        cause instanceof DebugException
            ? cause.getMessage()
            : cause instanceof UnsupportedOperationException
                    || cause instanceof ResponseErrorException
                ? "gmpgo does not support this request"
                : "the request is malformed, or met a fault in gmpgo: " + cause;
    return new ResponseError(ResponseErrorCode.RequestFailed, message, null);
  }
}
