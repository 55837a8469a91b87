// Served as it is, in syntax that any browser reads. It asks for the last features that the oldest supported ones gained.
(function () {
  var hasBuiltIns = Object.hasOwn && [].at && [].findLast && window.structuredClone;
  var hasApis = window.HTMLDialogElement && window.BroadcastChannel && window.ResizeObserver;
  if (hasBuiltIns && hasApis && window.AbortSignal && AbortSignal.prototype.throwIfAborted) return;

  var notice = document.createElement('p');
  notice.id = 'too-old';
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'max-width: 30em; margin: 2em auto; padding: 0 1em; font-size: 1.25em';
  notice.textContent = document.querySelector('script[data-too-old]').getAttribute('data-too-old');
  document.body.insertBefore(notice, document.body.firstChild);
})();
