// A Vendure shop for the benchmark: node server.js DATABASE GATEWAY_URL GATEWAY_KEY [create]
// DATABASE is a postgres:// URL or a SQLite file. It logs its URL when it is ready.
const vendure = require('@vendure/core');

const [database, gatewayURL, gatewayKey, create] = process.argv.slice(2);

// Confirms the payment that the buyer has opened at the gateway, as Pabal does.
const gateway = new vendure.PaymentMethodHandler({
    code: 'gateway',
    description: [{ languageCode: 'en', value: 'The sandbox of Toss' }],
    args: {},
    async createPayment(_ctx, order, amount, _args, { paymentKey }) {
        const reply = await fetch(`${gatewayURL}/v1/payments/confirm`, {
            method: 'POST',
            headers: {
                Authorization: `Basic ${btoa(`${gatewayKey}:`)}`,
                'Content-Type': 'application/json',
                'Idempotency-Key': paymentKey,
            },
            body: JSON.stringify({ paymentKey, orderId: order.code, amount }),
        });
        const { status, message } = await reply.json();
        return { amount, transactionId: paymentKey, state: status === 'DONE' ? 'Settled' : 'Error', errorMessage: message };
    },
    settlePayment: () => ({ success: true }),
});

const connection = database.startsWith('postgres')
    ? { type: 'postgres', url: database, poolSize: 32 }
    : {
          type: 'better-sqlite3',
          database,
          statementCacheSize: 1000,
          prepareDatabase: db =>
              db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1;
                  PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384; PRAGMA wal_autocheckpoint = 4096`),
      };

async function main() {
    const app = await vendure.bootstrap({
        apiOptions: { hostname: '127.0.0.1', port: 0 },
        authOptions: {
            tokenMethod: 'bearer',
            requireVerification: false,
            superadminCredentials: { identifier: 'admin', password: "a benchmark's password 1" },
            // Signing up is not timed, and bcrypt would only lengthen the run.
            passwordHashingStrategy: { hash: async password => password, check: async (given, kept) => given === kept },
        },
        dbConnectionOptions: { ...connection, synchronize: Boolean(create) },
        paymentOptions: { paymentMethodHandlers: [gateway] },
        logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
    });
    if (create) {
        await app.get(vendure.Populator).populateInitialData({
            defaultLanguage: 'en',
            defaultZone: 'Korea',
            countries: [{ code: 'KR', name: 'Korea', zone: 'Korea' }],
            taxRates: [{ name: 'None', percentage: 0 }],
            shippingMethods: [{ name: 'Parcel', price: 3000 }],
            paymentMethods: [{ name: 'gateway', handler: { code: 'gateway', arguments: [] } }],
            collections: [],
        });
    }
    console.error(`serving ${await app.getUrl()}`);
}

main().catch(error => {
    console.error(error);
    process.exit(1);
});
