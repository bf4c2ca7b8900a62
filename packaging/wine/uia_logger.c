/* A stand-in for UIAutomationCore.dll. It asks for the window's provider as a screen reader
   would, and appends each event that Qt raises to the file named by %UIA_LOG%. */
#include <windows.h>
#include <oleauto.h>
#include <stdio.h>

#define EXPORT __declspec(dllexport)
/* Calls a COM method by its place in the table, as MinGW has no headers for these interfaces. */
#define CALL(object, method, ...) ((HRESULT(*)())(*(void ***)(object))[method])(object, __VA_ARGS__)

enum { GET_PROPERTY_VALUE = 5, ROOT_OBJECT = -25, FOCUS_CHANGED = 20005, NAME = 30005 };

static void put_text(FILE *log, const WCHAR *text) {
    static char utf8[16384];
    utf8[0] = 0;
    if (text) WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
    fprintf(log, " \"%s\"", utf8);
}

/* One line: the kind of event, its number, its text if it has one, and its source's name. */
static HRESULT record(const char *kind, int number, const WCHAR *text, void *provider) {
    const WCHAR *path = _wgetenv(L"UIA_LOG");
    FILE *log = path ? _wfopen(path, L"ab") : NULL;
    if (!log) return S_OK;
    VARIANT name;
    VariantInit(&name);
    CALL(provider, GET_PROPERTY_VALUE, NAME, &name);
    fprintf(log, "%s %d", kind, number);
    if (text) put_text(log, text);
    fputs(" from", log);
    put_text(log, name.vt == VT_BSTR ? name.bstrVal : NULL);
    fputc('\n', log);
    fclose(log);
    return VariantClear(&name);
}

EXPORT HRESULT UiaRaiseAutomationEvent(void *provider, int id) {
    return record(id == FOCUS_CHANGED ? "FOCUS" : "EVENT", id, NULL, provider);
}

EXPORT HRESULT UiaRaiseAutomationPropertyChangedEvent(void *provider, int id, VARIANT old,
                                                      VARIANT now) {
    return record("PROPERTY", id, now.vt == VT_BSTR ? now.bstrVal : NULL, provider);
}

EXPORT HRESULT UiaRaiseNotificationEvent(void *provider, int kind, int processing, BSTR text,
                                         BSTR activity) {
    return record("NOTIFY", processing, text, provider);
}

EXPORT BOOL UiaClientsAreListening(void) { return TRUE; }

EXPORT HRESULT UiaHostProviderFromHwnd(HWND window, void **provider) {
    *provider = NULL;
    return S_OK;
}

EXPORT LRESULT UiaReturnRawElementProvider(HWND window, WPARAM w, LPARAM l, void *provider) {
    return 0;
}

/* Qt raises nothing until somebody has asked about a window. */
static DWORD WINAPI ask_each_new_window(void *unused) {
    for (HWND last = NULL;; Sleep(50)) {
        HWND window = GetForegroundWindow();
        DWORD process = 0;
        GetWindowThreadProcessId(window, &process);
        if (process == GetCurrentProcessId() && window != last)
            SendMessageW(last = window, WM_GETOBJECT, 0, ROOT_OBJECT);
    }
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH && _wgetenv(L"UIA_LOG")) {
        HMODULE self; /* The thread's code must never be unloaded. */
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                           (void *)ask_each_new_window, &self);
        SystemParametersInfoW(SPI_SETSCREENREADER, TRUE, NULL, 0);
        CreateThread(NULL, 0, ask_each_new_window, NULL, 0, NULL);
    }
    return TRUE;
}
