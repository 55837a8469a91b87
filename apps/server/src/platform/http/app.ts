import { fastifyCookie } from '@fastify/cookie';
import { fastifySwagger } from '@fastify/swagger';
import { API_PREFIX, ERROR_STATUS, trimLink } from '@spinneret/protocol';
import { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { checkWritable } from '../database/database.ts';
import { Failure, checked, failureOf } from '../failure.ts';
import { MAX_BODY_BYTES } from '../limits.ts';
import type { Platform } from '../platform.ts';
import { parseBody } from './body.ts';
import type { Cookies } from './cookies.ts';
import type { PageTagSource } from './heads.ts';
import { servePages } from './pages.ts';
import { addSecurityHeaders } from './security-headers.ts';

/** Puts fastify's own refusals in the contract's form. */
function asFailure(error: FastifyError): unknown {
  if (error instanceof Failure || !error.statusCode || error.statusCode >= 500) return error;
  if (error.statusCode === 413)
    return new Failure('too_large', 'error.bodyTooLarge', { kilobytes: MAX_BODY_BYTES / 1024 });
  if (error.statusCode === 404) return new Failure('not_found', 'error.noSuchAddress');
  const inAddress = error.code === 'FST_ERR_BAD_URL' || error.statusCode === 414;
  return new Failure('invalid_input', inAddress ? 'error.badAddress' : 'error.badRequest');
}

/** An HTTP server with all but the features' routes. */
export async function createApp(
  parts: Pick<Platform, 'clock' | 'database' | 'log' | 'metrics' | 'settings'>,
  heads: PageTagSource,
  cookies: Cookies,
): Promise<FastifyInstance> {
  const { database, log, metrics, settings } = parts;
  const refuse = (error: FastifyError, reply: FastifyReply): void => {
    const failure = failureOf(asFailure(error), log);
    metrics.refused(failure.code);
    reply.status(ERROR_STATUS[failure.code]).send(failure.toReply());
  };
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    rewriteUrl: ({ url = '' }) => (url.startsWith(API_PREFIX) ? url : trimLink(url)),
    requestTimeout: 60_000,
    // A request that arrives during a drain is answered; fastify's own refusal is not in the contract's form.
    return503OnClosing: false,
    trustProxy: (_address, hop) => hop < settings.TRUSTED_PROXIES,
    frameworkErrors: (error, _request, reply) => refuse(error, reply),
  });
  app.setErrorHandler((error: FastifyError, _request, reply) => refuse(error, reply));
  app.setSerializerCompiler<z.ZodType>(({ schema }) => {
    // Compiled at its first use, a schema checks a long reply several times as fast.
    let compiled: z.ZodType | undefined;
    return (reply) => JSON.stringify((compiled ??= z.compile(schema)).parse(reply));
  });
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart = 'request' }) => (input: unknown) => {
    try {
      return { value: checked(schema, input, httpPart) };
    } catch (error) {
      return { error: error as Failure };
    }
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, ({ routeOptions }: FastifyRequest, text: string) =>
    Promise.resolve().then(() => parseBody(text, routeOptions.config.textField)),
  );
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The route's pattern, not the address, which may hold a code.
    log.debug({ method, route: routeOptions.url, statusCode, elapsedTime }, 'Request');
    metrics.answered(method, routeOptions.url, elapsedTime / 1000);
    done();
  });
  app.addHook('preClose', (done) => {
    // Node closes idle connections once only. One that is answered later would be kept open, and the process with it.
    app.server.keepAliveTimeout = 1;
    done();
  });

  await app.register(fastifyCookie);
  await addSecurityHeaders(app, settings);
  await app.register(fastifySwagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Spinneret', version: '1' },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          cookie: { type: 'apiKey', in: 'cookie', name: cookies.name },
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  await servePages(app, parts, heads);

  app.get(`${API_PREFIX}/openapi.json`, { schema: { summary: 'This description' } }, () => app.swagger());
  app.get('/healthz', { schema: { summary: 'Answer 200 while games can be served' } }, async () => {
    await checkWritable(database);
    return { status: 'ok' };
  });
  return app;
}
