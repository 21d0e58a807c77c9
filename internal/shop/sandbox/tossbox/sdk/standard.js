// A stand-in for Toss Payments' browser SDK, version 2. It has the calls that pay by redirect, and refuses what the
// real one's types and manual refuse. On a desktop its window covers the page; on a phone it replaces the page.
(() => {
  const script = document.currentScript;
  const windowURL = new URL("window", script.src).href;
  const wholePage = script.hasAttribute("data-whole-page");
  const asked = Object.fromEntries(new URLSearchParams(wholePage ? location.search : ""));
  const lang = asked.lang ?? document.documentElement.lang;
  const say = (english, korean) => (lang === "ko" ? korean : english);

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }
  document.head.append(make("link", {rel: "stylesheet", href: windowURL + ".css"}));

  const failure = (code, message) => Object.assign(new Error(message), {code});
  function need(holds, code, message) {
    if (!holds) throw failure(code, message);
  }
  const matches = (pattern, text) => typeof text === "string" && pattern.test(text);

  function checkCustomer({customerKey} = {}) {
    need(matches(/^(?=.*[-_=.@])[\w=.@-]{2,50}$/, customerKey), "INVALID_CUSTOMER_KEY",
      "customerKey must be 2 to 50 letters, digits and at least one of - _ = . @");
  }

  function checkAmount(amount) {
    need(amount?.currency === "KRW", "INVALID_AMOUNT_CURRENCY", "amount.currency must be KRW");
    need(Number.isSafeInteger(amount.value) && amount.value > 0, "INVALID_AMOUNT_VALUE", "amount.value must be a whole number above 0");
  }

  function choose(name, label, options) {
    const choices = Object.entries(options).map(([value, text]) => make("option", {value}, text));
    return make("label", {}, label, make("select", {name}, ...choices));
  }

  function drawWindow({orderId, orderName, amount, successUrl, failUrl}) {
    const hidden = Object.entries({orderId, orderName, amount, successUrl, failUrl});
    const form = make("form", {method: "post", action: windowURL},
      ...hidden.map(([name, value]) => make("input", {type: "hidden", name, value})),
      make("h2", {}, say("Sandbox payment", "테스트 결제")),
      make("p", {}, orderName, make("strong", {}, "₩" + Number(amount).toLocaleString("en"))),
      choose("card", say("Card", "카드"), {
        "": say("A good card", "정상 카드"),
        DECLINED_IN_WINDOW: say("Declined in this window", "결제창에서 거절"),
        REJECT_CARD_PAYMENT: say("Insufficient funds, at confirmation", "승인할 때 잔액 부족"),
        INVALID_CARD_EXPIRATION: say("Expired, at confirmation", "승인할 때 유효기간 만료"),
        VIRTUAL_ACCOUNT: say("A virtual account instead", "가상계좌"),
      }),
      choose("fault", say("The first confirmation", "첫 승인 요청"), {
        "": say("Works", "정상 처리"),
        drop: say("Goes through, but its answer is lost", "승인되지만 응답 유실"),
        hang: say("Hangs and does nothing", "응답 없음"),
        error: say("Fails with HTTP 500", "HTTP 500 오류"),
      }),
      make("button", {name: "pay"}, say("Pay", "결제하기")),
      make("button", {name: "close"}, say("Close", "닫기")),
      make("small", {}, say("This stands in for Toss Payments. No real money moves.", "토스페이먼츠를 대신하는 결제창입니다. 실제로 결제되지 않습니다.")));
    const dialog = make("dialog", {className: "tossbox", ariaLabel: say("Sandbox payment", "테스트 결제")}, form);
    document.body.append(dialog);
    dialog.showModal();
    return {dialog, closer: form.elements.close};
  }

  // The promise is never fulfilled: a payment ends by a redirect, and only closing the window rejects it.
  function openWindow({orderId, orderName, successUrl, failUrl, windowTarget}, amount) {
    need(matches(/^[\w=-]{6,64}$/, orderId), "INVALID_ORDER_ID", "orderId must be 6 to 64 letters, digits, -, _ or =");
    need(matches(/^.{1,100}$/su, orderName), "INVALID_ORDER_NAME", "orderName must be 1 to 100 characters");
    need(matches(/^https?:\/\//, successUrl), "INCORRECT_SUCCESS_URL_FORMAT", "successUrl must include its origin");
    need(matches(/^https?:\/\//, failUrl), "INCORRECT_FAIL_URL_FORMAT", "failUrl must include its origin");
    need(!document.querySelector("dialog.tossbox"), "INVALID_METHOD_TRANSACTION", "a payment is under way already");
    const payment = {orderId, orderName, amount: amount.value, successUrl, failUrl};
    return new Promise((_, reject) => {
      if (windowTarget === "self" || /Mobi/.test(navigator.userAgent)) {
        location.assign(windowURL + "?" + new URLSearchParams({...payment, lang}));
        return;
      }
      const {dialog, closer} = drawWindow(payment);
      Object.assign(closer, {type: "button", onclick: () => dialog.close()});
      dialog.onclose = () => {
        dialog.remove();
        reject(failure("USER_CANCEL", "취소되었습니다."));
      };
    });
  }

  function payment(customer) {
    checkCustomer(customer);
    return {
      async requestPayment(request) {
        const methods = ["CARD", "TRANSFER", "VIRTUAL_ACCOUNT", "MOBILE_PHONE", "CULTURE_GIFT_CERTIFICATE", "FOREIGN_EASY_PAY"];
        need(methods.includes(request?.method), "NOT_SUPPORTED_METHOD", "method must be one of " + methods.join(", "));
        checkAmount(request.amount);
        return openWindow(request, request.amount);
      },
    };
  }

  function widgets(customer) {
    checkCustomer(customer);
    const drawn = {};
    let amount;
    function render(name, selector, type, text) {
      const place = document.querySelector(selector);
      need(place, "INVALID_SELECTOR", "no element matches the selector");
      need(!drawn[name], "ALREADY_RENDERED", "this widget is rendered already");
      drawn[name] = make("input", {type, checked: true});
      place.replaceChildren(make("div", {className: "tossbox"}, make("label", {}, drawn[name], " " + text)));
      return {on() {}, async destroy() { place.replaceChildren(); delete drawn[name]; }};
    }
    return {
      async setAmount(given) {
        checkAmount(given);
        amount = {...given};
      },
      async renderPaymentMethods({selector}) {
        need(amount, "NOT_SETUP_AMOUNT", "call setAmount first");
        return render("methods", selector, "radio", say("Credit or debit card (sandbox)", "신용·체크카드(테스트)"));
      },
      async renderAgreement({selector}) {
        return render("agreement", selector, "checkbox", say("I accept the terms of payment", "[필수] 결제 서비스 이용 약관에 동의합니다"));
      },
      async requestPayment(request) {
        need(drawn.methods, "NOT_RENDERED_PAYMENT_METHODS_UI", "call renderPaymentMethods first");
        need(drawn.agreement?.checked ?? true, "NEED_AGREEMENT_WITH_REQUIRED_TERMS", "필수 약관에 동의해 주세요.");
        need(!("amount" in request), "INVALID_PARAMETERS", "the amount comes from setAmount");
        return openWindow(request, amount);
      },
    };
  }

  window.TossPayments = (clientKey) => {
    need(matches(/^(test|live)_g?ck_/, clientKey), "INVALID_CLIENT_KEY", "that is no client key");
    const forWidgets = clientKey.includes("_gck_");
    return {
      payment(customer) {
        need(!forWidgets, "NOT_SUPPORTED_WIDGET_KEY", "a _gck_ key works only with widgets()");
        return payment(customer);
      },
      widgets(customer) {
        need(forWidgets, "NOT_SUPPORTED_API_INDIVIDUAL_KEY", "a _ck_ key works only with payment()");
        return widgets(customer);
      },
    };
  };

  if (wholePage) {
    document.documentElement.lang = lang;
    const {dialog, closer} = drawWindow(asked);
    dialog.onclose = () => closer.click();
  }
})();
